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
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>{symbols} is in the code, so this row&apos;s one clue is already taken.</numerusform>
            <numerusform>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>This row needs one more, for its clue. That is too many: the code has only {length:one|two|three|four}!</numerusform>
            <numerusform>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>So we counted one of them twice. It must be in both rows.</numerusform>
            <numerusform>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</numerusform>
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
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>No safes yet, but %n puzzle solved</numerusform>
            <numerusform>No safes yet, but %n puzzles solved</numerusform>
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
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>With {others} crossed out, only {symbols} is left to earn this row&apos;s one clue.</numerusform>
            <numerusform>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Everything but {symbols} is crossed out. So it is in the code.</numerusform>
            <numerusform>Everything but {symbols} is crossed out. So they are all in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Something must go in this place. But {symbols} is marked Not Here.</numerusform>
            <numerusform>Something must go in this place. But {symbols} are marked Not Here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>But {others} already has that place. Cross out {symbols}.</numerusform>
            <numerusform>But {others} already have those places. Cross out {symbols}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only {symbols} is left to earn this row&apos;s extra clue. So it is in the code.</numerusform>
            <numerusform>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>This row has one clue. So one of {symbols} is in the code.</numerusform>
            <numerusform>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>This row&apos;s clue says that one of {symbols} is in too. That is {total:one|two|three|four} altogether.</numerusform>
            <numerusform>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>Besides {others}, one of {symbols} must earn a clue here. That is {total:one|two|three|four} altogether.</numerusform>
            <numerusform>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>But then {symbols} would earn a clue here, and this row has none!</numerusform>
            <numerusform>But then {symbols} would each earn a clue here. That is too many!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>But then {symbols} would earn a Fermi here, and this row has no Fermi!</numerusform>
            <numerusform>But then {symbols} would each earn a Fermi here. That is too many!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>But then {symbols} would earn a Pico here, and this row has no Pico!</numerusform>
            <numerusform>But then {symbols} would each earn a Pico here. That is too many!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>But with {symbols} crossed out, nothing is left to earn this row&apos;s clue!</numerusform>
            <numerusform>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>But then nothing is left to earn this row&apos;s Fermi!</numerusform>
            <numerusform>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>But then nothing is left to earn this row&apos;s Pico!</numerusform>
            <numerusform>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>But then {symbols} would all be in the code. It has only one place!</numerusform>
            <numerusform>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>This row does not say which of {symbols} earns its clue.</numerusform>
            <numerusform>This row does not say which of {symbols} earn its clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Look at row {rows}</numerusform>
            <numerusform>Look at rows {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Count the clues of row {rows}</numerusform>
            <numerusform>Count the clues of rows {rows}</numerusform>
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
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This row has {symbols} too, so it earns a clue here as well.</numerusform>
            <numerusform>This row has {symbols} too, so they earn just as many clues here.</numerusform>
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
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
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
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in, and this row has no Pico. So it is in the right place: it stays.</numerusform>
            <numerusform>{symbols} are in, and this row has no Pico. So they are in the right places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in too, so it gets a Fermi. It is in the right place: it stays.</numerusform>
            <numerusform>{symbols} are in too, so they get the Fermis. They are in the right places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in, and this row has no Fermi. So it is in the wrong place: it moves.</numerusform>
            <numerusform>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in too, so it gets a Pico. It is in the wrong place: it moves.</numerusform>
            <numerusform>{symbols} are in too, so they get the Picos. They are in the wrong places.</numerusform>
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
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This row has no Pico. So if {symbols} is in the code, it must stay in this place.</numerusform>
            <numerusform>This row has no Pico. So whichever of {symbols} is in the code must stay in its place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only Fermi is left. So if {symbols} is in the code, it must stay in this place.</numerusform>
            <numerusform>Only Fermi is left. So whichever of {symbols} is in the code must stay in its place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>We need one more. Apart from what we counted, only {symbols} is left. So it is in.</numerusform>
            <numerusform>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} earns a Fermi in this row. So something else must earn its Pico.</numerusform>
            <numerusform>{symbols} earn Fermis in this row. So something else must earn its Picos.</numerusform>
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
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>{count:One|Two|Three} more for the prize!</numerusform>
            <numerusform>{count:One|Two|Three} more for the prize!</numerusform>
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
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>%n player will be added:</numerusform>
            <numerusform>%n players will be added:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n new game</numerusform>
            <numerusform>%n new games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n new star</numerusform>
            <numerusform>%n new stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>%n player removed.</numerusform>
            <numerusform>%n players removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>%n player restored.</numerusform>
            <numerusform>%n players restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>%n player deleted.</numerusform>
            <numerusform>%n players deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>%n player needs help.</numerusform>
            <numerusform>%n players need help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>%n player imported.</numerusform>
            <numerusform>%n players imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>%n not imported.</numerusform>
            <numerusform>%n not imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>Undone, but not for %n player who played since.</numerusform>
            <numerusform>Undone, but not for %n players who played since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>Lost %n game</numerusform>
            <numerusform>Lost all %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>Stuck on “{name}”: gave up once</numerusform>
            <numerusform>Stuck on “{name}”: gave up %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>You could already cross out {symbols}, so {better} leaves it out.</numerusform>
            <numerusform>You could already cross out {symbols}, so {better} leaves them out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>You could already tell that {symbols} is in, so {better} has it.</numerusform>
            <numerusform>You could already tell that {symbols} are in, so {better} has them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>You could already tell where {symbols} goes, so {better} has it there.</numerusform>
            <numerusform>You could already tell where {symbols} go, so {better} has them there.</numerusform>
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
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>{done} of {count} prize</numerusform>
            <numerusform>{done} of {count} prizes</numerusform>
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
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>Row {rows}</numerusform>
            <numerusform>Rows {rows}</numerusform>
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
