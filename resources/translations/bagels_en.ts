<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>%n win had help.</numerusform>
            <numerusform>%n wins had help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>%n game was played late.</numerusform>
            <numerusform>%n games were played late.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n win on guess {number}.</numerusform>
            <numerusform>%n wins on guess {number}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>Your last game without help.</numerusform>
            <numerusform>Your last %n games without help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>The computer found it in %n guess</numerusform>
            <numerusform>The computer found it in %n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>Won in %n guess</numerusform>
            <numerusform>Won in %n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row has one clue, for its one tile.</numerusform>
            <numerusform>This row has {count:one|two|three|four} clues, one for every tile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, and only {symbols} are left to earn them.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>This row has one clue, and only {symbols} is left to earn it.</numerusform>
            <numerusform>This row has {count:one|two|three|four} clues, and only {symbols} are left to earn them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>{symbols} is in the code, so this row&apos;s one clue is already taken.</numerusform>
            <numerusform>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is in the code, but it cannot go in these {count:one|two|three|four} places.</source>
        <comment>as in: 4; two</comment>
        <translation>
            <numerusform>{symbols} is in the code, but it cannot go in this place.</numerusform>
            <numerusform>{symbols} is in the code, but it cannot go in these {count:one|two|three|four} places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lower row has {symbols} instead of {others}, and that won {count:one|two|three|four} more clues.</source>
        <comment>as in: 4 and 5; 2 and 3; two</comment>
        <translation>
            <numerusform>The lower row has {symbols} instead of {others}, and that won one more clue.</numerusform>
            <numerusform>The lower row has {symbols} instead of {others}, and that won {count:one|two|three|four} more clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lower row has {others} instead of {symbols}, and that lost {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>The lower row has {others} instead of {symbols}, and that lost a clue.</numerusform>
            <numerusform>The lower row has {others} instead of {symbols}, and that lost {count:one|two|three|four} clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both rows have {symbols}, but one row has {count:one|two|three|four} extra clues.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>Both rows have {symbols}, but one row has an extra clue.</numerusform>
            <numerusform>Both rows have {symbols}, but one row has {count:one|two|three|four} extra clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {count:one|two|three|four} clues for {symbols} to earn, in both rows.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>That leaves one clue for {symbols} to earn, in both rows.</numerusform>
            <numerusform>That leaves {count:one|two|three|four} clues for {symbols} to earn, in both rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, and that is worth {count:one|two|three|four} clues here as well.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>This row has {symbols} too, and that is worth one clue here as well.</numerusform>
            <numerusform>This row has {symbols} too, and that is worth {count:one|two|three|four} clues here as well.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, so {count:one|two|three|four} of its tiles are in the code.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row has one clue, so one of its tiles is in the code.</numerusform>
            <numerusform>This row has {count:one|two|three|four} clues, so {count:one|two|three|four} of its tiles are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But the code also needs room for {symbols}. That leaves only {count:one|two|three|four} places for these rows.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>But the code also needs room for {symbols}. That leaves only one place for these rows.</numerusform>
            <numerusform>But the code also needs room for {symbols}. That leaves only {count:one|two|three|four} places for these rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are {count:one|two|three|four} clues too many. So {count:one|two|three|four} things each earned two clues, one in each row.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>There is one clue too many. So something earned two clues, one in each row.</numerusform>
            <numerusform>There are {count:one|two|three|four} clues too many. So {count:one|two|three|four} things each earned two clues, one in each row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code needs {count:one|two|three|four} more. Outside the lit tiles, only {symbols} are left, so they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>The code needs one more. Outside the lit tiles, only {symbols} is left, so it is in.</numerusform>
            <numerusform>The code needs {count:one|two|three|four} more. Outside the lit tiles, only {symbols} are left, so they are in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed rows show the only {count:one|two|three|four} ways to earn this row&apos;s clues. Let&apos;s try each.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>The dashed row shows the only way to earn this row&apos;s clues.</numerusform>
            <numerusform>The dashed rows show the only {count:one|two|three|four} ways to earn this row&apos;s clues. Let&apos;s try each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is in the code. The dashed rows show the only {count:one|two|three|four} ways to place it.</source>
        <comment>as in: 4; two</comment>
        <translation>
            <numerusform>{symbols} is in the code. The dashed row shows the only way to place it.</numerusform>
            <numerusform>{symbols} is in the code. The dashed rows show the only {count:one|two|three|four} ways to place it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What if {symbols} is in the code? Then only the {count:one|two|three|four} dashed ways fit this row&apos;s clues.</source>
        <comment>as in: 4; two</comment>
        <translation>
            <numerusform>What if {symbols} is in the code? Then only the dashed way fits this row&apos;s clues.</numerusform>
            <numerusform>What if {symbols} is in the code? Then only the {count:one|two|three|four} dashed ways fit this row&apos;s clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But without {symbols}, this row cannot earn its {count:one|two|three|four} clues. So this way is wrong.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>But without {symbols}, this row has nothing left to earn its clue. So this way is wrong.</numerusform>
            <numerusform>But without {symbols}, this row cannot earn its {count:one|two|three|four} clues. So this way is wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues need {count:one|two|three|four} lit tiles in the code. But this way has no room for {count:one|two|three|four} more.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row&apos;s clues need one lit tile in the code. But this way has no room left for it.</numerusform>
            <numerusform>This row&apos;s clues need {count:one|two|three|four} lit tiles in the code. But this way has no room for {count:one|two|three|four} more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} Fermis. But this way does not let {symbols} stay in place.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>This row needs a Fermi. But this way does not let {symbols} stay in place.</numerusform>
            <numerusform>This row needs {count:one|two|three|four} Fermis. But this way does not let {symbols} stay in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} Picos. But this way leaves no other place for {symbols} to go.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>This row needs a Pico. But this way leaves no other place for {symbols} to move to.</numerusform>
            <numerusform>This row needs {count:one|two|three|four} Picos. But this way leaves no other place for {symbols} to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>One of {symbols} is in the code, and already in its right place.</numerusform>
            <numerusform>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>One of {symbols} is in the code, but in another place.</numerusform>
            <numerusform>{count:one|two|three|four} of {symbols} are in the code, but in other places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>One of {symbols} is in the code.</numerusform>
            <numerusform>{count:one|two|three|four} of {symbols} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Only one of them is already in its right place.</numerusform>
            <numerusform>Only {count:one|two|three|four} of them are already in their right places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Only this code fits every clue.</numerusform>
            <numerusform>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>{guess} is too long: under these rules a code has %n place.</numerusform>
            <numerusform>{guess} is too long: under these rules a code has %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>You earned {count:one|two|three} star.</numerusform>
            <numerusform>You earned {count:one|two|three} stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try {guess}. It could be the code, and if not, at most {count} code(s) remain(s).</source>
        <comment>as in: Try 462</comment>
        <translation>
            <numerusform>Try {guess}. It could be the code, and if not, only one code remains.</numerusform>
            <numerusform>Try {guess}. It could be the code, and if not, at most {count} codes remain.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try {guess}. It cannot win, but it is a good test: at most {count} code(s) remain(s).</source>
        <comment>as in: Try 462</comment>
        <translation>
            <numerusform>Try {guess}. It cannot win, but it is a good test: only one code will remain.</numerusform>
            <numerusform>Try {guess}. It cannot win, but it is a good test: at most {count} codes remain.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>No code fits row {rows}. Pick it, and correct or remove it.</numerusform>
            <numerusform>No code fits rows {rows}. Pick a row, and correct or remove it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>{count:one|two|three|four} Fermi</numerusform>
            <numerusform>{count:one|two|three|four} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>{count:one|two|three|four} Pico</numerusform>
            <numerusform>{count:one|two|three|four} Picos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} lessons</source>
        <comment>as in: 4 of 12</comment>
        <translation>
            <numerusform>{done} of {count} lesson</numerusform>
            <numerusform>{done} of {count} lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have solved %n puzzle(s) like this.</source>
        <translation>
            <numerusform>You have solved %n puzzle like this.</numerusform>
            <numerusform>You have solved %n puzzles like this.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>You had %n guess to spare.</numerusform>
            <numerusform>You had %n guesses to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>{count} in a row!</numerusform>
            <numerusform>{count} in a row!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See rows {rows}.</source>
        <comment>as in: See rows 1 and 3.</comment>
        <translation>
            <numerusform>See row {rows}.</numerusform>
            <numerusform>See rows {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code, and {others} are out.</source>
        <comment>as in: 4 and 5; 2 and 3</comment>
        <translation>
            <numerusform>So {symbols} is in the code, and {others} is out.</numerusform>
            <numerusform>So {symbols} are in the code, and {others} are out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn those extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only {symbols} can earn that extra clue. So it is in the code.</numerusform>
            <numerusform>Only {symbols} can earn those extra clues. So they are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the ways with {symbols} works. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>
            <numerusform>The only way with {symbols} does not work. Cross it out.</numerusform>
            <numerusform>None of the ways with {symbols} works. Cross it out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has no more clues than that, so {symbols} earned nothing. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This row has no more clues than that, so {symbols} earned nothing. Cross it out.</numerusform>
            <numerusform>This row has no more clues than that, so {symbols} earned nothing. Cross them out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only {symbols} can earn a clue in both rows. So it is in the code.</numerusform>
            <numerusform>Only {symbols} can earn a clue in both rows. So they are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That fills the code, leaving no room for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>That fills the whole code, leaving no room for {symbols}. Cross it out.</numerusform>
            <numerusform>That fills the code, leaving no room for {symbols}. Cross them out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If this way is right, every clue here goes to {others}. Then {symbols} would be out.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>If this way is right, every clue here goes to {others}. Then {symbols} would be out.</numerusform>
            <numerusform>If this way is right, every clue here goes to {others}. Then {symbols} would be out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way, {symbols} would each earn a clue here. But this row has fewer clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This way, {symbols} would earn a clue here. But this row has none.</numerusform>
            <numerusform>This way, {symbols} would each earn a clue here. But this row has fewer clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way, {symbols} would each earn a Fermi here. But this row has fewer Fermis.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This way, {symbols} would earn a Fermi here. But this row has no Fermi.</numerusform>
            <numerusform>This way, {symbols} would each earn a Fermi here. But this row has fewer Fermis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way, {symbols} would each earn a Pico here. But this row has fewer Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This way, {symbols} would earn a Pico here. But this row has no Pico.</numerusform>
            <numerusform>This way, {symbols} would each earn a Pico here. But this row has fewer Picos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way that is left gives this row&apos;s clues to other tiles. So {symbols} are out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Every way that is left gives this row&apos;s clues to other tiles. So {symbols} is out.</numerusform>
            <numerusform>Every way that is left gives this row&apos;s clues to other tiles. So {symbols} are out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only one way is left. So {symbols} go here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only one way is left. So {symbols} goes here.</numerusform>
            <numerusform>Only one way is left. So {symbols} go here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now every clue in this row goes to {others}. So {symbols} are out.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>Now every clue in this row goes to {others}. So {symbols} is out.</numerusform>
            <numerusform>Now every clue in this row goes to {others}. So {symbols} are out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way that is left has {symbols} in these places. So they go here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Every way that is left has {symbols} in this place. So it goes here.</numerusform>
            <numerusform>Every way that is left has {symbols} in these places. So they go here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way that is left has {symbols}. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Every way that is left has {symbols}. So it is in the code.</numerusform>
            <numerusform>Every way that is left has {symbols}. So they are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} earned a Bagel, so it is not in the code. Cross it out.</numerusform>
            <numerusform>{symbols} earned Bagels, so they are not in the code. Cross them out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only {symbols} can earn a clue in this row.</numerusform>
            <numerusform>Only {symbols} can earn a clue in this row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>So {symbols} is in the code.</numerusform>
            <numerusform>So {symbols} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>So {symbols} is in the code. It earned a Pico, so it goes somewhere else.</numerusform>
            <numerusform>So {symbols} are in the code. They earned Picos, so they go somewhere else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>So {symbols} is in the code. It earned a Fermi, so it stays right there.</numerusform>
            <numerusform>So {symbols} are in the code. They earned Fermis, so they stay right there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left on the keypad, so they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Only {symbols} is left on the keypad, so it is in the code.</numerusform>
            <numerusform>Only {symbols} are left on the keypad, so they are all in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} cannot earn Fermis here, because they cannot go in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} cannot earn a Fermi here, because it cannot go in this place.</numerusform>
            <numerusform>{symbols} cannot earn Fermis here, because they cannot go in these places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else, so they did not earn Fermis here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} goes somewhere else, so it did not earn a Fermi here.</numerusform>
            <numerusform>{symbols} go somewhere else, so they did not earn Fermis here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only {symbols} is left to earn this row&apos;s Fermi. So it stays right there.</numerusform>
            <numerusform>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>That leaves no clue for {symbols}. Cross it out.</numerusform>
            <numerusform>That leaves no clue for {symbols}. Cross them out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} fills the whole code. Cross out all the others.</numerusform>
            <numerusform>{symbols} fill the whole code. Cross out all the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in its right place, so this row&apos;s Fermi is already taken.</numerusform>
            <numerusform>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} goes somewhere else in the code, so this row&apos;s Pico is already taken.</numerusform>
            <numerusform>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, and this row has no Pico for them. So they stay there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in the code, and this row has no Pico for it. So it stays there.</numerusform>
            <numerusform>{symbols} are in the code, and this row has no Pico for them. So they stay there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, and this row has no Fermi for them. So they must move.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in the code, and this row has no Fermi for it. So it must move.</numerusform>
            <numerusform>{symbols} are in the code, and this row has no Fermi for them. So they must move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} earned a Fermi here, so it stays right there.</numerusform>
            <numerusform>{symbols} earned Fermis here, so they stay right there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} earned a Pico here. It is in the code, but somewhere else.</numerusform>
            <numerusform>{symbols} earned Picos here. They are in the code, but somewhere else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place, and {symbols} cannot.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Something must go in this place, and {symbols} cannot.</numerusform>
            <numerusform>Something must go in this place, and {symbols} cannot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico for {symbols}. To be in the code, they must stay there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This row has no Pico for {symbols}. To be in the code, it would have to stay there.</numerusform>
            <numerusform>This row has no Pico for {symbols}. To be in the code, they must stay there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But those places are taken. Cross out {symbols}.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>But that place is taken. Cross out {symbols}.</numerusform>
            <numerusform>But those places are taken. Cross out {symbols}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lit tiles are all different. They earned {count:one|two|three|four|five|six|seven|eight} clues, so {count:one|two|three|four|five|six|seven|eight} of them are in the code.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>The lit tiles are all different. They earned one clue, so one of them is in the code.</numerusform>
            <numerusform>The lit tiles are all different. They earned {count:one|two|three|four|five|six|seven|eight} clues, so {count:one|two|three|four|five|six|seven|eight} of them are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, these rows have {count:one|two|three|four|five|six|seven|eight} clues.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Together, these rows have one clue.</numerusform>
            <numerusform>Together, these rows have {count:one|two|three|four|five|six|seven|eight} clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But that counts {symbols} more than once. So these rows fill only {count:one|two|three|four|five|six|seven|eight} places of the code.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>But that counts {symbols} more than once. So these rows fill only one place of the code.</numerusform>
            <numerusform>But that counts {symbols} more than once. So these rows fill only {count:one|two|three|four|five|six|seven|eight} places of the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, these rows have {count:one|two|three|four|five|six|seven|eight} clues. But the code does not have {count:one|two|three|four|five|six|seven|eight} places!</source>
        <comment>as in: four</comment>
        <translation>
            <numerusform>Together, these rows have one clue. But the code has no place for it!</numerusform>
            <numerusform>Together, these rows have {count:one|two|three|four|five|six|seven|eight} clues. But the code does not have {count:one|two|three|four|five|six|seven|eight} places!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides those, the code has {symbols}. Together, that fills {count:one|two|three|four|five|six|seven|eight} of its places.</source>
        <comment>as in: 4 and 5; three</comment>
        <translation>
            <numerusform>Besides those, the code has {symbols}. That fills one of its places.</numerusform>
            <numerusform>Besides those, the code has {symbols}. Together, that fills {count:one|two|three|four|five|six|seven|eight} of its places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dashed code is not the secret, but it fits the lit rows.</source>
        <translation>
            <numerusform>The dashed code is not the secret, but it fits the lit row.</numerusform>
            <numerusform>The dashed code is not the secret, but it fits the lit rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Without {symbols} in the code, this row could not get its clues.</numerusform>
            <numerusform>Without {symbols} in the code, these rows could not all get their clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>With {symbols} in the code, this row would have different clues.</numerusform>
            <numerusform>With {symbols} in the code, one of these rows would have different clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>With {symbols} in this place, this row would have different clues.</numerusform>
            <numerusform>With {symbols} in this place, one of these rows would have different clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Without {symbols} in this place, this row would have different clues.</numerusform>
            <numerusform>Without {symbols} in this place, one of these rows would have different clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>I found it in {count:one|two|three|four|five|six|seven|eight}</numerusform>
            <numerusform>I found it in {count:one|two|three|four|five|six|seven|eight}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>You cracked it in {count:one|two|three|four|five|six|seven|eight}</numerusform>
            <numerusform>You cracked it in {count:one|two|three|four|five|six|seven|eight}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>One code left</numerusform>
            <numerusform>{count} codes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Find the secret code: one digit.</numerusform>
            <numerusform>Find the secret code: {count:one|two|three|four|five|six} different digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Find the secret code: one emoji.</numerusform>
            <numerusform>Find the secret code: {count:one|two|three|four|five|six} different emoji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Find the secret code: one digit.</numerusform>
            <numerusform>Find the secret code: {count:one|two|three|four|five|six} digits that may repeat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Find the secret code: one emoji.</numerusform>
            <numerusform>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>A code has one digit.</numerusform>
            <numerusform>A code has {count:one|two|three|four|five|six} different digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>A code has one emoji.</numerusform>
            <numerusform>A code has {count:one|two|three|four|five|six} different emoji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>A code has one digit.</numerusform>
            <numerusform>A code has {count:one|two|three|four|five|six} digits that may repeat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>A code has one emoji.</numerusform>
            <numerusform>A code has {count:one|two|three|four|five|six} emoji that may repeat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>No code at all earns those clues from the guess in row {rows}. Answer again, or type your code.</numerusform>
            <numerusform>No code fits rows {rows} together. Pick a row and correct it, or type your code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>{count:one|two|three|four|five|six|seven|eight} guess left.</numerusform>
            <numerusform>{count:one|two|three|four|five|six|seven|eight} guesses left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>One digit</numerusform>
            <numerusform>{count:One|Two|Three|Four|Five|Six} different digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>One emoji</numerusform>
            <numerusform>{count:One|Two|Three|Four|Five|Six} different emoji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>One digit</numerusform>
            <numerusform>{count:One|Two|Three|Four|Five|Six} digits that may repeat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>One emoji</numerusform>
            <numerusform>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Find {length:one|two|three|four} different digits in one guess.</numerusform>
            <numerusform>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Find {length:one|two|three|four} different emoji in one guess.</numerusform>
            <numerusform>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) fitted the clues</source>
        <translation>
            <numerusform>{count} code fitted the clues</numerusform>
            <numerusform>{count} codes fitted the clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} makes {count} groups of up to {largest}.</source>
        <comment>as in: 462; 9; 6</comment>
        <translation>
            <numerusform>{guess} makes {count} group of up to {largest}.</numerusform>
            <numerusform>{guess} makes {count} groups of up to {largest}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>You could already tell that {symbols} is in the code.</numerusform>
            <numerusform>You could already tell that {symbols} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} belong.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>You could already tell where {symbols} belongs.</numerusform>
            <numerusform>You could already tell where {symbols} belong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} cannot go there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>You could already tell that {symbols} cannot go there.</numerusform>
            <numerusform>You could already tell that {symbols} cannot go there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in the code, in the same place. That earns a Fermi.</numerusform>
            <numerusform>{symbols} are in the code, in the same places. Each earns a Fermi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in the code, but in another place. That earns a Pico.</numerusform>
            <numerusform>{symbols} are in the code, but in other places. Each earns a Pico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is not in the code, so it earns nothing.</numerusform>
            <numerusform>{symbols} are not in the code, so they earn nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>Star</numerusform>
            <numerusform>Stars</numerusform>
        </translation>
    </message>
</context>
</TS>
