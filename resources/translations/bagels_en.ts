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
        <source>In {guess}, {symbols} could tell nothing new: it was/they were already out.</source>
        <translation>
            <numerusform>In {guess}, {symbols} could tell nothing new: it was already out.</numerusform>
            <numerusform>In {guess}, {symbols} could tell nothing new: they were already out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} did not fit row(s) {rows}, but it was a good test.</source>
        <translation>
            <numerusform>{guess} did not fit row {rows}, but it was a good test.</numerusform>
            <numerusform>{guess} did not fit rows {rows}, but it was a good test.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} was sure to miss: it did not fit row(s) {rows}.</source>
        <translation>
            <numerusform>{guess} was sure to miss: it did not fit row {rows}.</numerusform>
            <numerusform>{guess} was sure to miss: it did not fit rows {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} cracked it: one of {before} code(s) left.</source>
        <translation>
            <numerusform>{guess} cracked it: the only code left.</numerusform>
            <numerusform>{guess} cracked it: one of {before} codes left.</numerusform>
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
        <source>{symbols} earn(s) {clue} in {guess}</source>
        <translation>
            <numerusform>{symbols} earns {clue} in {guess}</numerusform>
            <numerusform>{symbols} each earn {clue} in {guess}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only {symbols} can earn {clue} in {guess}</source>
        <translation>
            <numerusform>only {symbols} can earn {clue} in {guess}</numerusform>
            <numerusform>only {symbols} can earn {clue} in {guess}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned {clues} in {guess}</source>
        <translation>
            <numerusform>{symbols} earned {clues} in {guess}</numerusform>
            <numerusform>{symbols} each earned {clues} in {guess}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Fermi(s) must come from {symbols}</source>
        <translation>
            <numerusform>the Fermi must come from {symbols}</numerusform>
            <numerusform>the Fermis must come from {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Pico(s) must come from {symbols}</source>
        <translation>
            <numerusform>the Pico must come from {symbols}</numerusform>
            <numerusform>the Picos must come from {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the clue(s) must come from {symbols}</source>
        <translation>
            <numerusform>the clue must come from {symbols}</numerusform>
            <numerusform>the clues must come from {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Fermi(s) cannot come from {symbols}</source>
        <translation>
            <numerusform>the Fermi cannot come from {symbols}</numerusform>
            <numerusform>the Fermis cannot come from {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} would (each) earn a Pico in any other place</source>
        <translation>
            <numerusform>{symbols} would earn a Pico in any other place</numerusform>
            <numerusform>{symbols} would each earn a Pico in any other place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <translation>
            <numerusform>Look at row {rows}</numerusform>
            <numerusform>Look at rows {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) fit(s) the clues: {codes}.</source>
        <translation>
            <numerusform>Only one code fits the clues: {codes}.</numerusform>
            <numerusform>{count} codes fit the clues: {codes}.</numerusform>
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
        <source>{symbols} is/are in the code</source>
        <translation>
            <numerusform>{symbols} is in the code</numerusform>
            <numerusform>{symbols} are in the code</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are out</source>
        <translation>
            <numerusform>{symbols} is out</numerusform>
            <numerusform>{symbols} are out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are not {where}</source>
        <translation>
            <numerusform>{symbols} is not {where}</numerusform>
            <numerusform>{symbols} are not {where}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the codes one by one: only {codes} fit(s) the clues of {guesses}.</source>
        <translation>
            <numerusform>Try the codes one by one: only {codes} fits the clues of {guesses}.</numerusform>
            <numerusform>Try the codes one by one: only {codes} fit the clues of {guesses}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In each of them, {facts}.</source>
        <translation>
            <numerusform>So {facts}.</numerusform>
            <numerusform>In each of them, {facts}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code has {count} place(s)</source>
        <translation>
            <numerusform>the code has one place</numerusform>
            <numerusform>the code has {count} places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} count(s) only once</source>
        <translation>
            <numerusform>{symbols} counts only once</numerusform>
            <numerusform>{symbols} count only once each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} more emoji(s)</source>
        <translation>
            <numerusform>one more emoji</numerusform>
            <numerusform>{count} more emoji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} more digit(s)</source>
        <translation>
            <numerusform>one more digit</numerusform>
            <numerusform>{count} more digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>that leaves room for only {more}, which is/are {symbols}</source>
        <translation>
            <numerusform>that leaves room for only {more}, which is {symbols}</numerusform>
            <numerusform>that leaves room for only {more}, which are {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code needs {more}, which can only be {symbols}</source>
        <translation>
            <numerusform>the code needs {more}, which can only be {symbols}</numerusform>
            <numerusform>the code needs {more}, which can only be {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code has only {count} place(s)</source>
        <translation>
            <numerusform>the code has only one place</numerusform>
            <numerusform>the code has only {count} places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only {symbols} is/are left outside {guess}</source>
        <translation>
            <numerusform>only {symbols} is left outside {guess}</numerusform>
            <numerusform>only {symbols} are left outside {guess}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} clue(s)</source>
        <comment>what a guess earned</comment>
        <translation>
            <numerusform>one clue</numerusform>
            <numerusform>{count} clues</numerusform>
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
</context>
</TS>
