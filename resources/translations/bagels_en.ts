<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n win on guess {number}.</numerusform>
            <numerusform>%n wins on guess {number}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sound guesses: {share} in your last %n unhelped Classic game(s).</source>
        <translation>
            <numerusform>Sound guesses: {share} in your last unhelped Classic game.</numerusform>
            <numerusform>Sound guesses: {share} in your last %n unhelped Classic games.</numerusform>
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
        <source>{count} emoji(s) that may repeat</source>
        <translation>
            <numerusform>one emoji</numerusform>
            <numerusform>{count} emoji that may repeat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different emoji(s)</source>
        <translation>
            <numerusform>one emoji</numerusform>
            <numerusform>{count} different emoji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} digit(s) that may repeat</source>
        <translation>
            <numerusform>one digit</numerusform>
            <numerusform>{count} digits that may repeat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different digit(s)</source>
        <translation>
            <numerusform>one digit</numerusform>
            <numerusform>{count} different digits</numerusform>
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
        <source>{count} guess(es) left.</source>
        <translation>
            <numerusform>{count} guess left.</numerusform>
            <numerusform>{count} guesses left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <translation>
            <numerusform>One code left</numerusform>
            <numerusform>{count} codes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count}</source>
        <translation>
            <numerusform>I found it in {count}</numerusform>
            <numerusform>I found it in {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count}</source>
        <translation>
            <numerusform>You cracked it in {count}</numerusform>
            <numerusform>You cracked it in {count}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <translation>
            <numerusform>No code at all earns those clues from the guess in row {rows}. Answer again, or type your code.</numerusform>
            <numerusform>No code fits rows {rows} together. Pick a row and correct it, or type your code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} Fermi(s)</source>
        <translation>
            <numerusform>{count} Fermi</numerusform>
            <numerusform>{count} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} Pico(s)</source>
        <translation>
            <numerusform>{count} Pico</numerusform>
            <numerusform>{count} Picos</numerusform>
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
        <source>Find {kind} in {count} guess(es).</source>
        <translation>
            <numerusform>Find {kind} in one guess.</numerusform>
            <numerusform>Find {kind} in {count} guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <translation>
            <numerusform>{guess} is too long: under these rules a code has %n place.</numerusform>
            <numerusform>{guess} is too long: under these rules a code has %n places.</numerusform>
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
        <source>{symbols} is in the same spot twice. One row has no Pico for it, and the other no Fermi.</source>
        <comment>as in: 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If {symbols} were in the code, it would earn the same clue in both. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If {symbols} were in the code, one spot would be wrong and earn a Pico. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} has been tried in every empty place, and it never earned a Fermi.</source>
        <comment>as in: 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{others} were swapped for {symbols}, and that won {count} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>{others} was swapped for {symbols}, and that won a clue.</numerusform>
            <numerusform>{others} were swapped for {symbols}, and that won {count} clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} were swapped for {others}, and that lost {count} clues.</source>
        <comment>as in: 4 and 5; 2 and 3; two</comment>
        <translation>
            <numerusform>{symbols} was swapped for {others}, and that lost a clue.</numerusform>
            <numerusform>{symbols} were swapped for {others}, and that lost {count} clues.</numerusform>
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
        <source>{others} was swapped for {symbols}, and the number of clues stayed the same.</source>
        <comment>as in: 3; 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both rows have {symbols}, but one row has {count} extra clues.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>Both rows have {symbols}, but one row has an extra clue.</numerusform>
            <numerusform>Both rows have {symbols}, but one row has {count} extra clues.</numerusform>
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
        <source>So in both rows, {count} clues come from the lit tiles.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>So in both rows, one clue comes from the lit tiles.</numerusform>
            <numerusform>So in both rows, {count} clues come from the lit tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count} clues, so {count} of its tiles are in the code.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row has one clue, so one of its tiles is in the code.</numerusform>
            <numerusform>This row has {count} clues, so {count} of its tiles are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rows have nothing in common. Together they have {count} clues.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>These rows have nothing in common. Together they have one clue.</numerusform>
            <numerusform>These rows have nothing in common. Together they have {count} clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rows share only what is crossed out. Together they have {count} clues.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>These rows share only what is crossed out. Together they have one clue.</numerusform>
            <numerusform>These rows share only what is crossed out. Together they have {count} clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, these rows have {count} clues.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Together, these rows have one clue.</numerusform>
            <numerusform>Together, these rows have {count} clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rows share {symbols}. Count what they share just once, and that makes {count}.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>The rows share {symbols}. Count what they share just once, and that makes one.</numerusform>
            <numerusform>The rows share {symbols}. Count what they share just once, and that makes {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is {count} more than the code can hold. So {count} things earned clues in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>That is one more than the code can hold. So something earned a clue in both rows.</numerusform>
            <numerusform>That is {count} more than the code can hold. So {count} things earned clues in both rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} could do that. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Only {symbols} could do that. So it is in the code.</numerusform>
            <numerusform>Only {symbols} could do that. So they are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have also found {symbols}. That makes {count}.</source>
        <comment>as in: 4 and 5; three</comment>
        <translation>
            <numerusform>You have also found {symbols}. That makes one.</numerusform>
            <numerusform>You have also found {symbols}. That makes {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The code needs {count} more, and only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>The code needs one more, and only {symbols} is left. So it is in the code.</numerusform>
            <numerusform>The code needs {count} more, and only {symbols} are left. So they are in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues can happen in {count} ways. Let&apos;s try each one.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row&apos;s clues can happen in only one way.</numerusform>
            <numerusform>This row&apos;s clues can happen in {count} ways. Let&apos;s try each one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is in the code, and can go in {count} places. Let&apos;s try each way.</source>
        <comment>as in: 4; two</comment>
        <translation>
            <numerusform>{symbols} is in the code, and can go in one place.</numerusform>
            <numerusform>{symbols} is in the code, and can go in {count} places. Let&apos;s try each way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What if {symbols} earned a clue in this row? That can happen in {count} ways.</source>
        <comment>as in: 4; two</comment>
        <translation>
            <numerusform>What if {symbols} earned a clue in this row? That can happen in just one way.</numerusform>
            <numerusform>What if {symbols} earned a clue in this row? That can happen in {count} ways.</numerusform>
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
        <source>This way uses up the clues of this row, so {symbols} would be out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>This way uses up the clues of this row, so {symbols} would be out.</numerusform>
            <numerusform>This way uses up the clues of this row, so {symbols} would be out.</numerusform>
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
        <source>This row needs {count} of its tiles in the code. This way cannot fit that many.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row needs one of its tiles in the code. This way has no room for that.</numerusform>
            <numerusform>This row needs {count} of its tiles in the code. This way cannot fit that many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count} Fermis. But this way, too few of its tiles can be in the right place.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row has a Fermi. But this way, none of its tiles can be in the right place.</numerusform>
            <numerusform>This row has {count} Fermis. But this way, too few of its tiles can be in the right place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count} Picos. But this way, too few of its tiles can move to another place.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row has a Pico. But this way, none of its tiles can move to another place.</numerusform>
            <numerusform>This row has {count} Picos. But this way, too few of its tiles can move to another place.</numerusform>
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
        <source>No way that is left has {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>No way that is left has {symbols}. Cross it out.</numerusform>
            <numerusform>No way that is left has {symbols}. Cross them out.</numerusform>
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
        <source>This row has {count} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>This row has one clue, for its one tile.</numerusform>
            <numerusform>This row has {count} clues, one for every tile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count} clues, and only {symbols} are left to earn them.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>This row has one clue, and only {symbols} is left to earn it.</numerusform>
            <numerusform>This row has {count} clues, and only {symbols} are left to earn them.</numerusform>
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
        <source>{symbols} are in the code, so this row&apos;s {count} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>{symbols} is in the code, so this row&apos;s one clue is already taken.</numerusform>
            <numerusform>{symbols} are in the code, so this row&apos;s {count} clues are already taken.</numerusform>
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
        <source>{symbols} are in the code, so they earned Fermis here. They stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in the code, so it earned a Fermi here. It stays right there.</numerusform>
            <numerusform>{symbols} are in the code, so they earned Fermis here. They stay right there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so they earned Picos here. They go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} is in the code, so it earned a Pico here. It goes somewhere else.</numerusform>
            <numerusform>{symbols} are in the code, so they earned Picos here. They go somewhere else.</numerusform>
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
        <source>{symbols} is in the code, but it cannot go in these {count} places.</source>
        <comment>as in: 4; two</comment>
        <translation>
            <numerusform>{symbols} is in the code, but it cannot go in this place.</numerusform>
            <numerusform>{symbols} is in the code, but it cannot go in these {count} places.</numerusform>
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
        <source>This row has no Fermi for {symbols}. To be in the code, it would have to move.</source>
        <comment>as in: 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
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
        <source>{count} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>One of {symbols} is in the code, and already in its right place.</numerusform>
            <numerusform>{count} of {symbols} are in the code, and already in their right places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>One of {symbols} is in the code, but in another place.</numerusform>
            <numerusform>{count} of {symbols} are in the code, but in other places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>One of {symbols} is in the code.</numerusform>
            <numerusform>{count} of {symbols} are in the code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Only one of them is already in its right place.</numerusform>
            <numerusform>Only {count} of them are already in their right places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Only this code fits every clue.</numerusform>
            <numerusform>Only these {count} codes fit every clue. One of them is the secret.</numerusform>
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
        <source>That code has {symbols} in this place. So you cannot be sure that it has to move.</source>
        <comment>as in: 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That code does not have {symbols} in this place. So you cannot be sure that it goes here.</source>
        <comment>as in: 4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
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
</context>
</TS>
