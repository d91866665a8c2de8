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
      Play alone, against a friend or the computer, or in hard mode. The game also has:
    </p>
    <ul>
      <li>A coach that gives hints, explains its reasoning and reviews each game</li>
      <li>A notebook for what you have worked out</li>
      <li>A code for each day, past days included</li>
      <li>Logic puzzles, and worksheets to print</li>
      <li>A solver for the clues from a game on paper</li>
      <li>A history of your games</li>
    </ul>
  </description>
  <keywords>
    <keyword>logic</keyword>
    <keyword>puzzle</keyword>
    <keyword>deduction</keyword>
    <keyword>daily</keyword>
    <keyword>coach</keyword>
    <keyword>solver</keyword>
    <keyword>worksheet</keyword>
  </keywords>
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
