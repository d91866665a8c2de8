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
        <source>{guess} cracked it: one of {before} code(s) left.</source>
        <translation>
            <numerusform>{guess} cracked it: the only code left.</numerusform>
            <numerusform>{guess} cracked it: one of {before} codes left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} left {after} of {before} code(s).</source>
        <translation>
            <numerusform>{guess} missed the only code left.</numerusform>
            <numerusform>{guess} left {after} of {before} codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could not be the code, given the clues in row(s) {rows}.</source>
        <translation>
            <numerusform>It could not be the code, given the clues in row {rows}.</numerusform>
            <numerusform>It could not be the code, given the clues in rows {rows}.</numerusform>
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
        <source>{count} code(s) left.</source>
        <translation>
            <numerusform>{count} code left.</numerusform>
            <numerusform>{count} codes left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{kind}. Type them, then press Go.</source>
        <translation>
            <numerusform>{kind}. Type it, then press Go.</numerusform>
            <numerusform>{kind}. Type them, then press Go.</numerusform>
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
</context>
</TS>
