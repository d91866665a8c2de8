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
      in the right place, Pico for a right digit in the wrong place, and Bagels if none is right.
    </p>
    <ul>
      <li>A course of twelve short lessons, from the first clue to hard puzzles</li>
      <li>A coach that teaches ten tricks on the board, and reviews each game</li>
      <li>Logic puzzles, a code for each day, and games with a friend</li>
      <li>A record for each player in a family or a class, and one table of them all</li>
      <li>Worksheets to print, and a solver for the clues from a game on paper</li>
    </ul>
  </description>
  <keywords>
    <keyword>logic</keyword>
    <keyword>puzzle</keyword>
    <keyword>deduction</keyword>
    <keyword>daily</keyword>
    <keyword>lessons</keyword>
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
