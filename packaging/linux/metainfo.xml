<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Bagels</name>
  <summary>Guess the secret code from its clues</summary>
  <developer_name>$authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Pico Fermi Bagels is a code-breaking game. Each guess earns its clues: Fermi for a right digit
      in the right place, Pico for a right digit in the wrong place, and Bagel for a miss.
    </p>
    <p>
      Play alone, against a friend or the computer, or solve the code of the day. A coach gives
      hints and reviews each game.
    </p>
  </description>
  <launchable type="desktop-id">bagels-game.desktop</launchable>
  <provides>
    <binary>bagels-game</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
