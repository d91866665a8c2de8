<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation>Versuche und Hinweise</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The game is marked as helped: a win counts, but does not add to your streak.</source>
        <translation>Das Spiel zählt als Spiel mit Hilfe: Ein Sieg zählt, verlängert aber deine Serie nicht.</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Vorige Zeile</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>First a nudge, then the reasoning, then a guess.</source>
        <translation>Erst ein Anstoß, dann die Begründung, dann ein Vorschlag.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>A grid for your own marks. Marking it yourself is not help.</source>
        <translation>Ein Raster für deine Markierungen. Was du selbst einträgst, gilt nicht als Hilfe.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Ausfüllen</translation>
    </message>
    <message>
        <source>List Codes</source>
        <translation>Codes zeigen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation>Sieh, was jeder Versuch gebracht hat</translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation>Widersprechen sich Antworten, gib deinen Code ein, um die falsche zu finden</translation>
    </message>
    <message>
        <source>Press the coloured button</source>
        <translation>Die farbige Schaltfläche drücken</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>Mein Code</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Use This Length</source>
        <translation>Diese Länge nutzen</translation>
    </message>
    <message>
        <source>Allow Repeats</source>
        <translation>Wiederholungen erlauben</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to what the coach said before</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>what the coach has to say</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Review Last Game</source>
        <translation>Letztes analysieren</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>Analyse schließen</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Ab hier noch einmal</translation>
    </message>
    <message>
        <source>Play on from just before this row, with a fresh code that fits the same clues</source>
        <translation>Spiele ab kurz vor dieser Zeile weiter, mit einem neuen Code, der zu denselben Hinweisen passt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>Kopiert das Ergebnis zum Einfügen in eine Nachricht</translation>
    </message>
    <message>
        <source>Copy This Code as a Challenge</source>
        <translation>Diesen Code als Herausforderung kopieren</translation>
    </message>
    <message>
        <source>Today&apos;s Daily</source>
        <translation>Heutiger Tagescode</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>Woandershin</translation>
    </message>
    <message>
        <source>Ways to Play</source>
        <translation>Spielarten</translation>
    </message>
    <message>
        <source>Play a Challenge…</source>
        <translation>Herausforderung spielen…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf…</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <translation>Statistik…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Arbeitsblätter…</translation>
    </message>
    <message>
        <source>Show Settings Folder</source>
        <translation>Einstellungsordner zeigen</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Über Bagels</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Leave full screen, or close the notebook</source>
        <translation>Vollbild verlassen oder Notizbuch schließen</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Eigene Regeln…</translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation>Pico Fermi Bagels, das Spiel für Codeknacker.</translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation>Besuch Nr. {number}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie nutzt Qt {version} und PySide6 unter der LGPL.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Dieses Spiel aufgeben?</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation>Gezählt, wie bei Klassisch</translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation>Einer je Stelle, der Reihe nach</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emojis</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>You have six guesses to find three different digits.</source>
        <translation>Du hast sechs Versuche für drei verschiedene Ziffern.</translation>
    </message>
    <message>
        <source>Suppose that the code is 123.</source>
        <translation>Angenommen, der Code ist 123.</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels: Keine Ziffer ist im Code.</translation>
    </message>
    <message>
        <source>Pico: right digit, wrong place (3 and 1).</source>
        <translation>Pico: richtige Ziffer, falsche Stelle (3 und 1).</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. The order of the clues does not say which.</source>
        <translation>Fermi: richtige Ziffer, richtige Stelle. Die Reihenfolge verrät nicht, welche.</translation>
    </message>
    <message>
        <source>Type or click three digits, then press Go. The code may start with 0.</source>
        <translation>Tippe oder klicke drei Ziffern und drücke Los. Der Code darf mit 0 beginnen.</translation>
    </message>
    <message>
        <source>Choose a digit of an earlier row to cross it out or circle it.</source>
        <translation>Wähle eine Ziffer einer früheren Zeile, um sie zu streichen oder einzukreisen.</translation>
    </message>
    <message>
        <source>Stuck? Hint asks you a question, and then shows you a trick.</source>
        <translation>Du hängst fest? Der Tipp stellt dir eine Frage und zeigt dann einen Trick.</translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation>Drei Fermis gewinnen.</translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation>Knacke den Code</translation>
    </message>
    <message>
        <source>Getting help</source>
        <translation>Hilfe holen</translation>
    </message>
    <message>
        <source>Tab moves between the board, the notebook and the buttons. In the notebook, the arrows move and Space marks.</source>
        <translation>Tab wechselt zwischen Spielfeld, Notizbuch und Schaltflächen. Im Notizbuch bewegen die Pfeile, und die Leertaste markiert.</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <translation>{command}: {keys}</translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation>Ziffer eingeben</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Note a digit: ruled out, in the code, unmarked (or right-click or hold it)</source>
        <translation>Ziffer markieren: ausgeschlossen, im Code, unmarkiert (auch per Rechtsklick oder langem Drücken)</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <translation>Mit {clue} antworten</translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation>Die Schaltfläche neben „Neues Spiel“ drücken</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Herausforderung spielen</translation>
    </message>
    <message>
        <source>Paste the challenge code, or the whole message:</source>
        <translation>Füge den Herausforderungscode oder die ganze Nachricht ein:</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Mode and rules</source>
        <translation>Spielart und Regeln</translation>
    </message>
    <message>
        <source>Wins by number of guesses</source>
        <translation>Siege nach Anzahl der Versuche</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Help or retries</source>
        <translation>Hilfe oder Irrtum</translation>
    </message>
    <message>
        <source>Computer found</source>
        <translation>Vom Computer</translation>
    </message>
    <message>
        <source>Helped wins</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by number of guesses</source>
        <translation>Siege des Computers nach Anzahl der Versuche</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n Sieg mit Versuch {number}.</numerusform>
            <numerusform>%n Siege mit Versuch {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sound guess keeps the best chance of winning and ignores no known fact, so luck does not move this figure.</source>
        <translation>Ein kluger Versuch wahrt die beste Gewinnchance und übergeht nichts Bekanntes; Glück ändert diese Zahl also nicht.</translation>
    </message>
    <message>
        <source>Sound guesses: being worked out…</source>
        <translation>Kluge Versuche: wird berechnet…</translation>
    </message>
    <message>
        <source>Sound guesses: finish a Classic game without help to see this.</source>
        <translation>Kluge Versuche: Beende ein klassisches Spiel ohne Hilfe, um das zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>Sound guesses: {share} in your last %n unhelped Classic game(s).</source>
        <translation>
            <numerusform>Kluge Versuche: {share} in deinem letzten klassischen Spiel ohne Hilfe.</numerusform>
            <numerusform>Kluge Versuche: {share} in deinen letzten %n klassischen Spielen ohne Hilfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the games before those, {share}.</source>
        <translation>In den Spielen davor: {share}.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>Vom Computer in %n Versuch gefunden</numerusform>
            <numerusform>Vom Computer in %n Versuchen gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer missed it</source>
        <translation>Vom Computer nicht gefunden</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>Gewonnen in %n Versuch</numerusform>
            <numerusform>Gewonnen in %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>retried</source>
        <translation>nach Irrtum</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? A backup is kept in the settings folder. The games stay in the history, which has its own Clear button.</source>
        <translation>Die Statistik von „{name}“ zurücksetzen? Eine Sicherung bleibt im Einstellungsordner. Die Spiele bleiben im Verlauf, der sich dort leeren lässt.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset. The backup is {path}</source>
        <translation>Zurückgesetzt. Die Sicherung ist {path}</translation>
    </message>
    <message>
        <source>Nothing was reset, because no backup could be written: {cause}.</source>
        <translation>Nichts wurde zurückgesetzt, weil keine Sicherung geschrieben werden konnte: {cause}.</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Deine Siege brauchten im Schnitt {mean} Versuche.</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>Der Computer brauchte für seine Siege im Schnitt {mean} Versuche.</translation>
    </message>
    <message>
        <source>Perfect play takes {mean} guesses on average.</source>
        <translation>Perfektes Spiel braucht im Schnitt {mean} Versuche.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation>Taste {digit}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Auf Anhieb</translation>
    </message>
    <message>
        <source>Helped</source>
        <comment>puzzles solved with help or retries</comment>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again?</source>
        <translation>Alle Zeilen entfernen und neu beginnen?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Give up this puzzle, and see its solution?</source>
        <translation>Dieses Rätsel aufgeben und die Lösung ansehen?</translation>
    </message>
    <message>
        <source>It changes no tally.</source>
        <translation>Es wird nicht gewertet.</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Diese Antwort ist fraglich.</translation>
    </message>
    <message>
        <source>A first guess that wins is pure luck: one chance in {before}.</source>
        <translation>Ein Treffer im ersten Versuch ist reines Glück: eine Chance von 1 zu {before}.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: a sure win slipped away with {guess}.</source>
        <translation>Zeile {row} war der Wendepunkt: Mit {guess} ging ein sicherer Sieg verloren.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: {guess} cost the most chance of winning.</source>
        <translation>Zeile {row} war der Wendepunkt: {guess} hat am meisten Gewinnchance gekostet.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: {guess} ignored what the clues had shown.</source>
        <translation>Zeile {row} war der Wendepunkt: {guess} überging, was die Hinweise gezeigt hatten.</translation>
    </message>
    <message>
        <source>Well reasoned: every guess kept the best chance, and ignored no known fact.</source>
        <translation>Gut überlegt: Jeder Versuch wahrte die beste Chance und überging nichts Bekanntes.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: it cut {before} codes to {after}.</source>
        <translation>Zeile {row} war der Wendepunkt: Sie senkte die Zahl der Codes von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
        <source>Known so far: {facts}</source>
        <translation>Bisher bekannt: {facts}</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Zeile {number}: {text}</translation>
    </message>
    <message>
        <source>Before row {row}, this could be known: {facts}</source>
        <translation>Vor Zeile {row} konnte man wissen: {facts}</translation>
    </message>
    <message>
        <source>Row {row} had only ruled out some places.</source>
        <translation>Zeile {row} hatte nur einige Stellen ausgeschlossen.</translation>
    </message>
    <message>
        <source>Row {row} had settled nothing new.</source>
        <translation>Zeile {row} hatte nichts Neues geklärt.</translation>
    </message>
    <message numerus="yes">
        <source>In {guess}, {symbols} could tell nothing new: it was/they were already out.</source>
        <translation>
            <numerusform>In {guess} konnte {symbols} nichts Neues verraten: schon ausgeschlossen.</numerusform>
            <numerusform>In {guess} konnten {symbols} nichts Neues verraten: schon ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} ignored what was known: {facts}</source>
        <translation>{guess} überging, was bekannt war: {facts}</translation>
    </message>
    <message numerus="yes">
        <source>{guess} did not fit row(s) {rows}, but it was a good test.</source>
        <translation>
            <numerusform>{guess} passte nicht zu Zeile {rows}, war aber ein guter Test.</numerusform>
            <numerusform>{guess} passte nicht zu den Zeilen {rows}, war aber ein guter Test.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} was sure to miss: it did not fit row(s) {rows}.</source>
        <translation>
            <numerusform>{guess} konnte nicht stimmen: Es passte nicht zu Zeile {rows}.</numerusform>
            <numerusform>{guess} konnte nicht stimmen: Es passte nicht zu den Zeilen {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} was better: a {best_chance} chance of winning, against {chance}.</source>
        <translation>{best} war besser: {best_chance} Gewinnchance statt {chance}.</translation>
    </message>
    <message>
        <source>{best} would have told more than {guess}.</source>
        <translation>{best} hätte mehr verraten als {guess}.</translation>
    </message>
    <message>
        <source>{guess} ruled out no code.</source>
        <translation>{guess} schloss keinen Code aus.</translation>
    </message>
    <message>
        <source>With a lucky clue, {guess} cut {before} codes to {after}.</source>
        <translation>Mit Glück beim Hinweis senkte {guess} die Zahl der Codes von {before} auf {after}.</translation>
    </message>
    <message>
        <source>With an unlucky clue, {guess} cut {before} codes to {after}.</source>
        <translation>Mit Pech beim Hinweis senkte {guess} die Zahl der Codes von {before} auf {after}.</translation>
    </message>
    <message>
        <source>{guess} cut {before} codes to {after}.</source>
        <translation>{guess} senkte die Zahl der Codes von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Try {guess}</source>
        <translation>Versuch es mit {guess}</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <translation>
            <numerusform>Sieh dir Zeile {rows} an</numerusform>
            <numerusform>Sieh dir die Zeilen {rows} an</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Hint again to see.</source>
        <translation>Drücke noch einmal Tipp, um es zu sehen.</translation>
    </message>
    <message>
        <source>Press Hint again for a guess.</source>
        <translation>Noch einmal Tipp bringt einen Vorschlag.</translation>
    </message>
    <message>
        <source>This mark is wrong: {mark}</source>
        <translation>Diese Markierung ist falsch: {mark}</translation>
    </message>
    <message>
        <source>The clues support every mark that you have made.</source>
        <translation>Die Hinweise bestätigen alle deine Markierungen.</translation>
    </message>
    <message>
        <source>There is nothing to check yet. Choose a box in the notebook to mark it.</source>
        <translation>Es gibt noch nichts zu prüfen. Wähle ein Feld im Notizbuch, um es zu markieren.</translation>
    </message>
    <message>
        <source>Every mark that follows from the clues is filled in. Choose one to see why.</source>
        <translation>Alles, was aus den Hinweisen folgt, ist eingetragen. Wähle ein Feld, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>The clues settle nothing yet.</source>
        <translation>Die Hinweise klären noch nichts.</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) fit(s) the clues: {codes}.</source>
        <translation>
            <numerusform>Nur ein Code passt zu den Hinweisen: {codes}.</numerusform>
            <numerusform>{count} Codes passen zu den Hinweisen: {codes}.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than {count} codes still fit. They can be listed once fewer are left.</source>
        <translation>Es passen noch mehr als {count} Codes. Sobald es weniger sind, lassen sie sich zeigen.</translation>
    </message>
    <message>
        <source>One of your notes goes against the clues. Can you find it?</source>
        <translation>Eine deiner Markierungen widerspricht den Hinweisen. Findest du sie?</translation>
    </message>
    <message>
        <source>The row that you are typing goes against the clues. Can you see how?</source>
        <translation>Die Zeile, die du eingibst, widerspricht den Hinweisen. Siehst du, warum?</translation>
    </message>
    <message>
        <source>Your last guess went against the clues. Can you see how?</source>
        <translation>Dein letzter Versuch widersprach den Hinweisen. Siehst du, warum?</translation>
    </message>
    <message>
        <source>Think about these rows together. What can you work out?</source>
        <translation>Betrachte diese Zeilen zusammen. Was kannst du daraus schließen?</translation>
    </message>
    <message>
        <source>Put this clue together with what you already know. What can you work out?</source>
        <translation>Verbinde diesen Hinweis mit dem, was du schon weißt. Was kannst du daraus schließen?</translation>
    </message>
    <message>
        <source>What does this clue tell you?</source>
        <translation>Was sagt dir dieser Hinweis?</translation>
    </message>
    <message>
        <source>You have marked: {mark} But the clues do not show that yet.</source>
        <translation>Du hast markiert: {mark} Das zeigen die Hinweise aber noch nicht.</translation>
    </message>
    <message>
        <source>Only one code is left, so this is sure to win.</source>
        <translation>Nur ein Code ist übrig, also gewinnst du damit sicher.</translation>
    </message>
    <message>
        <source>It could be the code.</source>
        <translation>Das könnte der Code sein.</translation>
    </message>
    <message>
        <source>It cannot be the code, but it wins more often than any guess that can.</source>
        <translation>Das ist nicht der Code, gewinnt aber öfter als jeder mögliche.</translation>
    </message>
    <message>
        <source>It cannot be the code, but on average it wins sooner than any guess that can.</source>
        <translation>Das ist nicht der Code, gewinnt aber im Schnitt früher als jeder mögliche.</translation>
    </message>
    <message>
        <source>It cannot be the code, but it is a better test than any guess that can.</source>
        <translation>Das ist nicht der Code, verrät aber mehr als jeder mögliche.</translation>
    </message>
    <message>
        <source>{possible} codes are left, and this guess will cut them to {worst} or fewer.</source>
        <translation>{possible} Codes sind übrig, nach diesem Versuch höchstens noch {worst}.</translation>
    </message>
    <message>
        <source>With best play you are sure to win.</source>
        <translation>Bei bestem Spiel gewinnst du sicher.</translation>
    </message>
    <message>
        <source>The chance of winning is {chance}.</source>
        <translation>Die Gewinnchance beträgt {chance}.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>Kein Code passt zu Zeile {rows}. Wähle sie und korrigiere oder entferne sie.</numerusform>
            <numerusform>Kein Code passt zu den Zeilen {rows}. Wähle eine Zeile und korrigiere oder entferne sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The code is {code}: no other fits the clues.</source>
        <translation>Der Code ist {code}: Kein anderer passt zu den Hinweisen.</translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>Für weitere Zeilen ist kein Platz. Wähle eine Zeile, um sie zu korrigieren oder zu entfernen.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}, which leaves {worst} at worst.</source>
        <translation>Der beste nächste Versuch ist {guess}; schlimmstenfalls übrig: {worst}.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} cracked it: one of {before} code(s) left.</source>
        <translation>
            <numerusform>{guess} war es: der einzige noch mögliche Code.</numerusform>
            <numerusform>{guess} war es: einer von {before} möglichen Codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>System</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Two Digits</source>
        <translation>Zwei Ziffern</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Einsteiger</translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation>Vier Ziffern</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagescode</translation>
    </message>
    <message>
        <source>Past Daily</source>
        <translation>Früherer Tagescode</translation>
    </message>
    <message>
        <source>Past Dailies…</source>
        <translation>Frühere Tagescodes…</translation>
    </message>
    <message>
        <source>Easy Puzzle</source>
        <translation>Leichtes Rätsel</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium Puzzle</source>
        <translation>Mittelschweres Rätsel</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard Puzzle</source>
        <translation>Schweres Rätsel</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>grade of a puzzle</comment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>A Friend Leads</source>
        <translation>Jemand anderes leitet</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Send a Code</source>
        <translation>Code senden</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>Herausforderung erstellen</translation>
    </message>
    <message>
        <source>You Lead, the Computer Guesses</source>
        <translation>Du leitest, der Computer rät</translation>
    </message>
    <message>
        <source>Strict: guesses must fit the clues</source>
        <translation>Streng: Versuche müssen passen</translation>
    </message>
    <message>
        <source>strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>streng</translation>
    </message>
    <message>
        <source>no leading zero</source>
        <translation>ohne führende Null</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>Strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Symbols may repeat</source>
        <translation>Symbole dürfen sich wiederholen</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>The code may start with 0</source>
        <translation>Der Code darf mit 0 beginnen</translation>
    </message>
    <message numerus="yes">
        <source>{count} emoji(s) that may repeat</source>
        <translation>
            <numerusform>ein Emoji</numerusform>
            <numerusform>{count} Emojis (auch gleiche)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different emoji(s)</source>
        <translation>
            <numerusform>ein Emoji</numerusform>
            <numerusform>{count} verschiedene Emojis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} digit(s) that may repeat</source>
        <translation>
            <numerusform>eine Ziffer</numerusform>
            <numerusform>{count} Ziffern (auch gleiche)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different digit(s)</source>
        <translation>
            <numerusform>eine Ziffer</numerusform>
            <numerusform>{count} verschiedene Ziffern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation>Hinweise je Stelle</translation>
    </message>
    <message>
        <source>Back to solo play.</source>
        <translation>Zurück im Solospiel.</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>Gib einen Versuch ein und drücke Los.</translation>
    </message>
    <message>
        <source>Fill every place first: the row still has a blank.</source>
        <translation>Fülle zuerst alle Stellen aus: Eine ist noch leer.</translation>
    </message>
    <message>
        <source>That was already in the row, so it has been taken out. Nothing may be used twice.</source>
        <translation>Das stand schon in der Zeile und wurde entfernt. Nichts darf doppelt vorkommen.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <translation>{guess} hast du schon in Zeile {row} versucht. Gib einen anderen Versuch ein.</translation>
    </message>
    <message>
        <source>This cannot be the code: {guess} in row {row} would not have earned {clues}. It may still be a good test: press Go again to play it.</source>
        <translation>Das kann nicht der Code sein: {guess} in Zeile {row} hätte nicht {clues} ergeben. Ein guter Test kann es trotzdem sein: Drücke dafür noch einmal Los.</translation>
    </message>
    <message>
        <source>In Strict, a guess must fit every clue. If this were the code, {guess} in row {row} would not have earned {clues}. No turn is used.</source>
        <translation>Bei „Streng“ muss ein Versuch zu allen Hinweisen passen. Wäre das der Code, hätte {guess} in Zeile {row} nicht {clues} ergeben. Es wird kein Versuch verbraucht.</translation>
    </message>
    <message>
        <source>Not quite. If this were the code, {guess} in row {row} would not have earned {clues}. Try again.</source>
        <translation>Nicht ganz. Wäre das der Code, hätte {guess} in Zeile {row} nicht {clues} ergeben. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <translation>Bei diesen Regeln beginnt kein Code und kein Versuch mit {symbol}.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}.</source>
        <translation>Du hast das letzte Spiel aufgegeben. Sein Code war {code}.</translation>
    </message>
    <message>
        <source>This is a new game.</source>
        <translation>Dies ist ein neues Spiel.</translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>Antworte zuerst: Fermi, Pico oder Bagels.</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>Gib zuerst für jede Stelle einen Hinweis.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>Diese Antwort ist unmöglich: Stimmen alle anderen Stellen, bleibt für ein Pico kein Platz.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count}.</source>
        <translation>Diese Antwort ist unmöglich: Bei nur zehn Symbolen haben der Versuch und dein Code mindestens {count} gemeinsam.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>Korrigiert.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <translation>
            <numerusform>{guess} ist zu lang: Bei diesen Regeln hat ein Code %n Stelle.</numerusform>
            <numerusform>{guess} ist zu lang: Bei diesen Regeln hat ein Code %n Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <translation>{guess} enthält ein Symbol doppelt, und bei diesen Regeln sind Wiederholungen nicht erlaubt.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <translation>Du hast beim Tagescode vom {day} gewonnen. Das Spiel steht nicht im Verlauf.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <translation>Du hast beim Tagescode vom {day} verloren. Das Spiel steht nicht im Verlauf.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <translation>{challenge} ist kopiert. Schicke das jemandem zum Einfügen in Bagels.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>In diesem Text steht kein Herausforderungscode. Er beginnt mit BGL.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <translation>Der Herausforderungscode ist unvollständig. Fehlende Zeichen: {count}.</translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation>Der Herausforderungscode enthält einen Tippfehler. Vergleiche ihn mit dem, den du bekommen hast.</translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation>Diese Herausforderung braucht eine neuere Version von Bagels.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <translation>Der Text hat über {limit} Zeichen. Füge nur den Herausforderungscode ein.</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Ergebnis kopiert. Es zeigt die Hinweise, aber weder deine Versuche noch den Code.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <translation>Dein Spielstand liegt in {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <translation>Bei diesen Regeln gibt es keinen Trainer: Sie erlauben mehr als {limit} Codes, zu viele zum Durchsuchen.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>A PDF to print: six fresh puzzles to a page, with the answers on pages of their own.</source>
        <translation>Ein PDF zum Drucken: sechs neue Rätsel pro Seite, die Lösungen auf eigenen Seiten.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Digits in a code</source>
        <translation>Ziffern je Code</translation>
    </message>
    <message>
        <source>Pages of puzzles</source>
        <translation>Rätselseiten</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>{path} is there already. Replace it?</source>
        <translation>{path} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>Der Trainer hat unerwartet aufgehört. Bitte versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>Bagels worksheet</source>
        <translation>Bagels-Arbeitsblatt</translation>
    </message>
    <message>
        <source>Making up the puzzles…</source>
        <translation>Die Rätsel werden erstellt…</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <translation>{path} konnte nicht geschrieben werden: {cause}. Wähle einen anderen Ort.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Gespeichert als {path}</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <translation>Zeile {row}: {guess} ergibt {clues}.</translation>
    </message>
    <message>
        <source>one</source>
        <translation>eins</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>zehn</translation>
    </message>
    <message>
        <source>eleven</source>
        <translation>elf</translation>
    </message>
    <message>
        <source>twelve</source>
        <translation>zwölf</translation>
    </message>
    <message>
        <source>thirteen</source>
        <translation>dreizehn</translation>
    </message>
    <message>
        <source>fourteen</source>
        <translation>vierzehn</translation>
    </message>
    <message>
        <source>fifteen</source>
        <translation>fünfzehn</translation>
    </message>
    <message>
        <source>sixteen</source>
        <translation>sechzehn</translation>
    </message>
    <message>
        <source>seventeen</source>
        <translation>siebzehn</translation>
    </message>
    <message>
        <source>eighteen</source>
        <translation>achtzehn</translation>
    </message>
    <message>
        <source>nineteen</source>
        <translation>neunzehn</translation>
    </message>
    <message>
        <source>twenty</source>
        <translation>zwanzig</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>date format, where the month comes first</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>yyyy MMMM d</source>
        <comment>date format, where the year comes first</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>the locale whose rules join a list, as in: 1, 2 and 3</comment>
        <translation>de_DE</translation>
    </message>
    <message>
        <source>about {percent}</source>
        <translation>etwa {percent}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>nicht gelöst</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <translation>Probiere dasselbe Rätsel: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <translation>Probiere denselben Code: {challenge}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <comment>as in: Wins: 3</comment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>{text}.</source>
        <comment>a heading or a row, spoken as a sentence</comment>
        <translation>{text}.</translation>
    </message>
    <message>
        <source>{guess}: {clues}.</source>
        <comment>as in: 1 3 2: one Fermi, two Picos.</comment>
        <translation>{guess}: {clues}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation>{row}. Stelle {place}.</translation>
    </message>
    <message>
        <source>{guess}: blank.</source>
        <comment>a guess with no clues yet: 1 3 2: blank.</comment>
        <translation>{guess}: leer.</translation>
    </message>
    <message>
        <source>right here</source>
        <comment>a digit&apos;s place</comment>
        <translation>genau hier</translation>
    </message>
    <message>
        <source>in the code, but not here</source>
        <translation>im Code, aber nicht hier</translation>
    </message>
    <message>
        <source>not here</source>
        <comment>a digit&apos;s place</comment>
        <translation>nicht hier</translation>
    </message>
    <message>
        <source>marked by the coach</source>
        <translation>vom Trainer markiert</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>an dieser Stelle</translation>
    </message>
    <message>
        <source>Go is the Return key.</source>
        <translation>Los ist die Eingabetaste.</translation>
    </message>
    <message>
        <source>Up and Down read the rows.</source>
        <translation>Auf und Ab lesen die Zeilen vor.</translation>
    </message>
    <message>
        <source>The keys F, P and B give Fermi, Pico and Bagels.</source>
        <translation>Die Tasten F, P und B geben Fermi, Pico und Bagels.</translation>
    </message>
    <message>
        <source>Your screen reader may speak each key: use headphones, or turn key echo off.</source>
        <translation>Dein Screenreader spricht vielleicht jede Taste: Nimm Kopfhörer oder schalte das Tastenecho aus.</translation>
    </message>
    <message numerus="yes">
        <source>{count} guess(es) left.</source>
        <translation>
            <numerusform>Noch ein Versuch.</numerusform>
            <numerusform>Noch {count} Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>Der Vorschlag des Trainers steht in der Zeile.</translation>
    </message>
    <message>
        <source>The notebook is open. Tab leads to it; arrows move, and Space marks.</source>
        <translation>Das Notizbuch ist offen. Tab führt hinein; die Pfeile bewegen, die Leertaste markiert.</translation>
    </message>
    <message>
        <source>The notebook is closed.</source>
        <translation>Das Notizbuch ist geschlossen.</translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation>Der Code ist auf dem Bildschirm zu sehen.</translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation>Der Code ist verdeckt.</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <translation>Versuch {number} von {limit}</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>Nur ein Code passt</translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation>Herausforderung erstellen</translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation>Verstecke einen Code</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation>Gib deinen Code ein</translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation>Diese Antwort ist unmöglich</translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation>Das widerspricht sich</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <translation>Korrigiere Zeile {row}</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>Was spielen wir?</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <translation>Ist es {guess}?</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>Löse jedes Spiel</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <translation>
            <numerusform>Noch ein Code übrig</numerusform>
            <numerusform>Noch {count} Codes übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>not tallied</source>
        <translation>nicht gewertet</translation>
    </message>
    <message>
        <source>The secret code</source>
        <translation>Der Geheimcode</translation>
    </message>
    <message>
        <source>The secret code is face down.</source>
        <translation>Der Geheimcode ist verdeckt.</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Du hast es gelöst</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count}</source>
        <translation>
            <numerusform>Gefunden in einem Versuch</numerusform>
            <numerusform>Gefunden in {count} Versuchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count}</source>
        <translation>
            <numerusform>Geknackt in einem Versuch</numerusform>
            <numerusform>Geknackt in {count} Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>Computer geschlagen</translation>
    </message>
    <message>
        <source>The next daily comes at midnight.</source>
        <translation>Der nächste Tagescode kommt um Mitternacht.</translation>
    </message>
    <message>
        <source>Think of another code, and I will try again.</source>
        <translation>Denk dir noch einen Code aus, und ich versuche es wieder.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Gutes Spiel!</translation>
    </message>
    <message>
        <source>Not many codes get past me.</source>
        <translation>Mir entgehen nicht viele Codes.</translation>
    </message>
    <message>
        <source>Well hidden!</source>
        <translation>Gut versteckt!</translation>
    </message>
    <message>
        <source>The solution shows how to get there, one step at a time.</source>
        <translation>Die Lösung zeigt den Weg, Schritt für Schritt.</translation>
    </message>
    <message>
        <source>A tough one</source>
        <translation>Eine harte Nuss</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %n puzzle(s) like this.</source>
        <translation>
            <numerusform>Du hast %n solches Rätsel gelöst.</numerusform>
            <numerusform>Du hast %n solche Rätsel gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Auf Anhieb!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>What luck!</source>
        <translation>Was für ein Glück!</translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>Du hattest noch %n Versuch übrig.</numerusform>
            <numerusform>Du hattest noch %n Versuche übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was your very last guess.</source>
        <translation>Das war dein allerletzter Versuch.</translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>{count} in Folge!</numerusform>
            <numerusform>{count} in Folge!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Keine Versuche mehr</translation>
    </message>
    <message>
        <source>It happens to every code breaker. Review shows what to try.</source>
        <translation>Das passiert allen Codeknackern. Die Analyse zeigt, was du probieren kannst.</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Du hast aufgegeben</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Your game will wait for you.</source>
        <translation>Dein Spiel wartet auf dich.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Trainer überlegt…</translation>
    </message>
    <message>
        <source>Find the secret code: {kind}.</source>
        <translation>Finde den Geheimcode: {kind}.</translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>Ein Rätsel wird erstellt.</translation>
    </message>
    <message>
        <source>Type a guess of {kind}, give the clues that it earned, then press Go.</source>
        <translation>Gib einen Versuch ({kind}) und seine Hinweise ein und drücke Los.</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>Der Code ist versteckt: Jetzt wird geraten.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>Jede Stelle bekommt der Reihe nach ihren eigenen Hinweis.</translation>
    </message>
    <message>
        <source>Every guess must fit all the clues so far.</source>
        <translation>Jeder Versuch muss zu allen bisherigen Hinweisen passen.</translation>
    </message>
    <message>
        <source>The code does not start with 0.</source>
        <translation>Der Code beginnt nicht mit 0.</translation>
    </message>
    <message>
        <source>You have seen this code before, so the game is not tallied.</source>
        <translation>Du kennst diesen Code schon, daher wird das Spiel nicht gewertet.</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <translation>Das ist der Code vom {day}. Ein nachgeholtes Spiel lässt deine Tagesserie, wie sie ist.</translation>
    </message>
    <message>
        <source>Type {kind}, then press Go to copy the challenge.</source>
        <translation>Gib {kind} ein und drücke Los, um die Herausforderung zu kopieren.</translation>
    </message>
    <message>
        <source>The coach has stopped</source>
        <translation>Der Trainer hat aufgehört</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>Drücke Los, um ihn neu zu starten.</translation>
    </message>
    <message>
        <source>No luck is needed: the clues are enough.</source>
        <translation>Du brauchst kein Glück: Die Hinweise reichen.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type {kind}, then press Go.</source>
        <translation>Wer rät, schaut weg. Gib {kind} ein und drücke Los.</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Drücke Los, um das zu berichtigen und weiterzuspielen.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Ich zeige dir, welche Antwort falsch war.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <translation>
            <numerusform>Kein Code ergibt diese Hinweise für den Versuch in Zeile {rows}. Antworte neu oder gib deinen Code ein.</numerusform>
            <numerusform>Kein Code passt zugleich zu den Zeilen {rows}. Wähle eine Zeile und korrigiere sie, oder gib deinen Code ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Gib die Hinweise zu diesem Versuch und drücke Los.</translation>
    </message>
    <message>
        <source>Think of {kind}. Give the clues that my guess earns, then press Go.</source>
        <translation>Denk dir {kind} aus. Gib die Hinweise zu meinem Versuch und drücke Los.</translation>
    </message>
    <message>
        <source>The code may start with 0.</source>
        <translation>Der Code darf mit 0 beginnen.</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>Dieses Spiel zählt als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>This is practice with a fresh code. It changes no tally.</source>
        <translation>Das ist eine Übung mit neuem Code. Sie wird nicht gewertet.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>Der Code war {code}.</translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>Mir sind die Versuche ausgegangen.</translation>
    </message>
    <message>
        <source>Today&apos;s daily is still to play.</source>
        <translation>Der heutige Tagescode wartet noch.</translation>
    </message>
    <message>
        <source>It took more than one try, so it counts as helped.</source>
        <translation>Es brauchte mehr als einen Anlauf und zählt deshalb als „Mit Hilfe“.</translation>
    </message>
    <message>
        <source>A helped win leaves your streak as it was.</source>
        <translation>Ein Sieg mit Hilfe ändert deine Serie nicht.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Das zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Dieses Spiel aufgeben.</translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation>Ich überlege mir den nächsten Versuch.</translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation>Zeile leeren. Der Code bleibt, und nichts wird gewertet.</translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation>Zurück zum Solospiel. Das kostet nichts.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>Das nächste Spiel beginnen. Das kostet nichts.</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>unmarkiert</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>in the code</source>
        <translation>im Code</translation>
    </message>
    <message numerus="yes">
        <source>{count} Fermi(s)</source>
        <translation>
            <numerusform>ein Fermi</numerusform>
            <numerusform>{count} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} Pico(s)</source>
        <translation>
            <numerusform>ein Pico</numerusform>
            <numerusform>{count} Picos</numerusform>
        </translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between spoken items, as in: one Fermi, two Picos</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>Richtiges Emoji, richtige Stelle</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Richtige Ziffer, richtige Stelle</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>Richtiges Emoji, falsche Stelle</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Richtige Ziffer, falsche Stelle</translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation>Nicht im Code</translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation>Kein Emoji ist im Code</translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation>Keine Ziffer ist im Code</translation>
    </message>
    <message>
        <source>Fermi: Right emoji, right place.</source>
        <translation>Fermi: richtiges Emoji, richtige Stelle.</translation>
    </message>
    <message>
        <source>Fermi: Right digit, right place.</source>
        <translation>Fermi: richtige Ziffer, richtige Stelle.</translation>
    </message>
    <message>
        <source>Pico: Right emoji, wrong place.</source>
        <translation>Pico: richtiges Emoji, falsche Stelle.</translation>
    </message>
    <message>
        <source>Pico: Right digit, wrong place.</source>
        <translation>Pico: richtige Ziffer, falsche Stelle.</translation>
    </message>
    <message>
        <source>Bagel: Not in the code.</source>
        <translation>Bagel: nicht im Code.</translation>
    </message>
    <message>
        <source>Bagels: No emoji is in the code.</source>
        <translation>Bagels: Kein Emoji ist im Code.</translation>
    </message>
    <message>
        <source>Bagels: No digit is in the code.</source>
        <translation>Bagels: Keine Ziffer ist im Code.</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>Die Reihenfolge der Hinweise verrät keine Stelle.</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>{path} fehlte, daher wurde dein Spielstand aus der letzten intakten Kopie wiederhergestellt.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>Dein Spielstand war beschädigt, daher wurde die letzte intakte Kopie wiederhergestellt. Die beschädigte Datei bleibt erhalten als {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>Dein Spielstand war beschädigt, und es gibt keine intakte Kopie; die Bilanz beginnt von vorn. Die beschädigte Datei bleibt erhalten als {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Ein Teil deines Spielstands war fehlerhaft und wurde aus der letzten intakten Kopie übernommen: {wrong}. Der Rest ist unverändert. Die bisherige Datei bleibt erhalten als {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Ein Teil deines Spielstands war fehlerhaft und wurde zurückgesetzt: {wrong}. Der Rest ist unverändert. Die bisherige Datei bleibt erhalten als {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation>{path} stammt von einer neueren Version von Bagels und bleibt unverändert. Du kannst spielen, aber diese Version speichert nicht.</translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation>{path} ist nicht lesbar und bleibt unverändert. Du kannst spielen, aber Bagels speichert nicht.</translation>
    </message>
    <message>
        <source>Your record is older than the one that Bagels last saved here. The newer one is kept as {path}. To use that, close Bagels and rename it to bagels.ini.</source>
        <translation>Dein Spielstand ist älter als der, den Bagels hier zuletzt gespeichert hat. Der neuere liegt unter {path}. Um ihn zu nutzen, schließe Bagels und benenne ihn in bagels.ini um.</translation>
    </message>
    <message>
        <source>Your record was changed both here and elsewhere, and only one version can be used. The other is kept as {path}</source>
        <translation>Dein Spielstand wurde hier und anderswo geändert, und nur eine Fassung lässt sich nutzen. Die andere liegt unter {path}</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <translation>Bagels kann in {folder} nicht speichern: {cause}. Du kannst weiterspielen; alles wird gespeichert, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <translation>Der Verlauf war beschädigt, daher beginnt ein neuer. Deine Bilanz ist sicher. Die beschädigte Datei liegt unter {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <translation>{path} stammt von einer neueren Version von Bagels und bleibt unverändert. Deine Bilanz wird weiter gespeichert.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <translation>Der Verlauf in {path} ist gerade nicht nutzbar: {cause}. Deine Bilanz wird weiter gespeichert, und deine Spiele werden später nachgetragen.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Etwas ist schiefgegangen, aber dein Spielstand ist sicher. Es konnte kein Protokoll geschrieben werden.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <translation>Etwas ist schiefgegangen, aber dein Spielstand ist sicher. Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Alle Spielarten</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Games, newest first</source>
        <translation>Spiele, neueste zuerst</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Leeren…</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Kein Spiel passt dazu.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>Beendete Spiele erscheinen hier.</translation>
    </message>
    <message>
        <source>Delete every game from the history? This cannot be undone. Your tallies stay as they are.</source>
        <translation>Alle Spiele aus dem Verlauf löschen? Das lässt sich nicht rückgängig machen. Deine Bilanz bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>The history could not be cleared.</source>
        <translation>Der Verlauf konnte nicht geleert werden.</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>Frühere Tagescodes</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A tick is a day won, and a cross a day lost. Any other day can still be played, and leaves your streak as it is.</source>
        <translation>Ein Haken heißt gewonnen, ein Kreuz verloren. Jeden anderen Tag kannst du nachholen; deine Serie bleibt dabei, wie sie ist.</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return plays it.</source>
        <translation>Kalender. Die Pfeile wählen einen Tag, die Eingabetaste spielt ihn.</translation>
    </message>
    <message>
        <source>{day}: won.</source>
        <translation>{day}: gewonnen.</translation>
    </message>
    <message>
        <source>{day}: won with help.</source>
        <translation>{day}: mit Hilfe gewonnen.</translation>
    </message>
    <message>
        <source>{day}: lost.</source>
        <translation>{day}: verloren.</translation>
    </message>
    <message>
        <source>{day}: today, still to finish.</source>
        <translation>{day}: heute, noch offen.</translation>
    </message>
    <message>
        <source>{day}: missed.</source>
        <translation>{day}: verpasst.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Unfinished Games</source>
        <translation>Laufende Spiele</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Assist (marks games as helped)</source>
        <translation>Assistent (zählt als Hilfe)</translation>
    </message>
    <message>
        <source>Ask Before Giving Up</source>
        <translation>Vor dem Aufgeben fragen</translation>
    </message>
    <message>
        <source>Place Values</source>
        <translation>Stellenwerte</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>Drin?</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Mögliche Codes</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>the code never starts with {symbols}</source>
        <translation>der Code beginnt nie mit {symbols}</translation>
    </message>
    <message>
        <source>there is no room for more</source>
        <translation>für mehr ist kein Platz</translation>
    </message>
    <message>
        <source>nothing else is left to fill the code</source>
        <translation>nichts anderes kann den Code noch füllen</translation>
    </message>
    <message>
        <source>nothing else can be {where}</source>
        <translation>nichts anderes kann {where} stehen</translation>
    </message>
    <message>
        <source>{symbols} has only one place left</source>
        <translation>für {symbols} bleibt nur eine Stelle</translation>
    </message>
    <message>
        <source>{symbols} has no place left</source>
        <translation>für {symbols} bleibt keine Stelle</translation>
    </message>
    <message>
        <source>the Bagel shows that there is no other copy</source>
        <translation>das Bagel zeigt, dass kein weiteres Exemplar im Code ist</translation>
    </message>
    <message>
        <source>nothing can be {where}</source>
        <translation>nichts kann {where} stehen</translation>
    </message>
    <message>
        <source>every place must be filled</source>
        <translation>jede Stelle muss besetzt sein</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn(s) {clue} in {guess}</source>
        <translation>
            <numerusform>{symbols} ergibt in {guess} {clue}</numerusform>
            <numerusform>{symbols} ergeben in {guess} je {clue}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only {symbols} can earn {clue} in {guess}</source>
        <translation>
            <numerusform>nur {symbols} kann in {guess} {clue} ergeben</numerusform>
            <numerusform>nur {symbols} können in {guess} {clue} ergeben</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing can earn {clue} in {guess}</source>
        <translation>nichts kann in {guess} {clue} ergeben</translation>
    </message>
    <message>
        <source>a Fermi</source>
        <translation>ein Fermi</translation>
    </message>
    <message>
        <source>a Pico</source>
        <translation>ein Pico</translation>
    </message>
    <message>
        <source>a clue</source>
        <translation>einen Hinweis</translation>
    </message>
    <message>
        <source>{guess} earned {clues}</source>
        <translation>{guess} ergab {clues}</translation>
    </message>
    <message>
        <source>{guess} earned no {clue}</source>
        <translation>{guess} ergab kein {clue}</translation>
    </message>
    <message>
        <source>{guess} earned only {clues}</source>
        <translation>{guess} ergab nur {clues}</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned {clues} in {guess}</source>
        <translation>
            <numerusform>{symbols} ergab in {guess} {clues}</numerusform>
            <numerusform>{symbols} ergaben in {guess} jeweils {clues}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Fermi(s) must come from {symbols}</source>
        <translation>
            <numerusform>das Fermi muss von {symbols} kommen</numerusform>
            <numerusform>die Fermis müssen von {symbols} kommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Pico(s) must come from {symbols}</source>
        <translation>
            <numerusform>das Pico muss von {symbols} kommen</numerusform>
            <numerusform>die Picos müssen von {symbols} kommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the clue(s) must come from {symbols}</source>
        <translation>
            <numerusform>der Hinweis muss von {symbols} kommen</numerusform>
            <numerusform>die Hinweise müssen von {symbols} kommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Fermi(s) cannot come from {symbols}</source>
        <translation>
            <numerusform>das Fermi kann nicht von {symbols} kommen</numerusform>
            <numerusform>die Fermis können nicht von {symbols} kommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} would (each) earn a Pico in any other place</source>
        <translation>
            <numerusform>an einer anderen Stelle hätte {symbols} ein Pico ergeben</numerusform>
            <numerusform>an anderen Stellen hätten {symbols} Picos ergeben</numerusform>
        </translation>
    </message>
    <message>
        <source>ones,tens,hundreds,thousands,ten thousands,hundred thousands,millions,ten millions</source>
        <translation>Einerstelle,Zehnerstelle,Hunderterstelle,Tausenderstelle,Zehntausenderstelle,Hunderttausenderstelle,Millionenstelle,Zehnmillionenstelle</translation>
    </message>
    <message>
        <source>in the {values} place</source>
        <translation>an der {values}</translation>
    </message>
    <message>
        <source>first,second,third,fourth,fifth,sixth,seventh,eighth</source>
        <comment>for: {ordinals}</comment>
        <translation>erster,zweiter,dritter,vierter,fünfter,sechster,siebter,achter</translation>
    </message>
    <message>
        <source>{ordinals}</source>
        <comment>where a symbol is, as in: 4 is first</comment>
        <translation>an {ordinals} Stelle</translation>
    </message>
    <message>
        <source>{symbols} is {where}</source>
        <translation>{symbols} steht {where}</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are in the code</source>
        <translation>
            <numerusform>{symbols} ist im Code</numerusform>
            <numerusform>{symbols} sind im Code</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are out</source>
        <translation>
            <numerusform>{symbols} ist nicht im Code</numerusform>
            <numerusform>{symbols} sind nicht im Code</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are not {where}</source>
        <translation>
            <numerusform>{symbols} steht nicht {where}</numerusform>
            <numerusform>{symbols} stehen nicht {where}</numerusform>
        </translation>
    </message>
    <message>
        <source>{clauses}, and {clause}</source>
        <translation>{clauses}, und {clause}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <comment>after a not, as in: 4 is not first or second</comment>
        <translation>{others} oder {last}</translation>
    </message>
    <message>
        <source>{reason}, so {facts}.</source>
        <translation>{reason}. Also: {facts}.</translation>
    </message>
    <message>
        <source>We know that {facts}.</source>
        <translation>Wir wissen: {facts}.</translation>
    </message>
    <message>
        <source>Suppose {facts}.</source>
        <translation>Angenommen, {facts}.</translation>
    </message>
    <message>
        <source>Then {facts}, because {reason}.</source>
        <translation>Dann gilt: {facts}, denn {reason}.</translation>
    </message>
    <message>
        <source>Then {result}, but {objection}.</source>
        <translation>Das heißt dann, {result}, aber {objection}.</translation>
    </message>
    <message>
        <source>That cannot be, so {facts}.</source>
        <translation>Das geht nicht. Also: {facts}.</translation>
    </message>
    <message numerus="yes">
        <source>Try the codes one by one: only {codes} fit(s) the clues of {guesses}.</source>
        <translation>
            <numerusform>Probiere die Codes durch: Nur {codes} passt zu den Hinweisen für {guesses}.</numerusform>
            <numerusform>Probiere die Codes durch: Nur {codes} passen zu den Hinweisen für {guesses}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the codes one by one: {count} of them fit the clues of {guesses}.</source>
        <translation>Probiere die Codes durch: {count} davon passen zu den Hinweisen für {guesses}.</translation>
    </message>
    <message numerus="yes">
        <source>In each of them, {facts}.</source>
        <translation>
            <numerusform>Also: {facts}.</numerusform>
            <numerusform>In jedem davon gilt: {facts}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code has {count} place(s)</source>
        <translation>
            <numerusform>der Code hat eine Stelle</numerusform>
            <numerusform>der Code hat {count} Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} earned {clues} between them</source>
        <comment>several guesses</comment>
        <translation>{guess} ergaben zusammen {clues}</translation>
    </message>
    <message>
        <source>swapping {old} for {new} gained nothing</source>
        <translation>der Tausch von {old} gegen {new} änderte nichts an der Zahl der Hinweise</translation>
    </message>
    <message>
        <source>swapping {old} for {new} gained {clues}</source>
        <translation>der Tausch von {old} gegen {new} brachte {clues} mehr</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} count(s) only once</source>
        <translation>
            <numerusform>{symbols} zählt nur einmal</numerusform>
            <numerusform>{symbols} zählen nur je einmal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} more emoji(s)</source>
        <translation>
            <numerusform>ein weiteres Emoji</numerusform>
            <numerusform>{count} weitere Emojis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} more digit(s)</source>
        <translation>
            <numerusform>eine weitere Ziffer</numerusform>
            <numerusform>{count} weitere Ziffern</numerusform>
        </translation>
    </message>
    <message>
        <source>that accounts for every emoji in the code</source>
        <translation>das sind schon alle Emojis des Codes</translation>
    </message>
    <message>
        <source>that accounts for every digit in the code</source>
        <translation>das sind schon alle Ziffern des Codes</translation>
    </message>
    <message numerus="yes">
        <source>that leaves room for only {more}, which is/are {symbols}</source>
        <translation>
            <numerusform>es bleibt nur Platz für {more}, nämlich {symbols}</numerusform>
            <numerusform>es bleibt nur Platz für {more}, nämlich {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code needs {more}, which can only be {symbols}</source>
        <translation>
            <numerusform>der Code braucht {more}, und dafür bleibt nur {symbols}</numerusform>
            <numerusform>der Code braucht {more}, und dafür bleiben nur {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code has only {count} place(s)</source>
        <translation>
            <numerusform>der Code hat nur eine Stelle</numerusform>
            <numerusform>der Code hat nur {count} Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} are all in the code</source>
        <translation>{symbols} sind alle im Code</translation>
    </message>
    <message>
        <source>the code needs {symbols}, and {more} for the clues of {guess}</source>
        <translation>der Code braucht {symbols} und für die Hinweise zu {guess} noch {more}</translation>
    </message>
    <message>
        <source>too few are left to fill the code</source>
        <translation>es bleibt zu wenig übrig, um den Code zu füllen</translation>
    </message>
    <message>
        <source>nothing is left outside {guess}</source>
        <translation>außerhalb von {guess} bleibt nichts übrig</translation>
    </message>
    <message numerus="yes">
        <source>only {symbols} is/are left outside {guess}</source>
        <translation>
            <numerusform>außerhalb von {guess} bleibt nur {symbols}</numerusform>
            <numerusform>außerhalb von {guess} bleiben nur {symbols}</numerusform>
        </translation>
    </message>
    <message>
        <source>the code needs {more}</source>
        <translation>der Code braucht {more}</translation>
    </message>
    <message numerus="yes">
        <source>{count} clue(s)</source>
        <comment>what a guess earned</comment>
        <translation>
            <numerusform>einen Hinweis</numerusform>
            <numerusform>{count} Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {kind} in {count} guess(es).</source>
        <translation>
            <numerusform>Finde {kind} – in einem Versuch.</numerusform>
            <numerusform>Finde {kind} – in {count} Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>One code a day, the same for everyone.</source>
        <translation>Ein Code pro Tag, für alle derselbe.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>The clues are given. Only one code fits.</source>
        <translation>Die Hinweise stehen fest. Nur ein Code passt.</translation>
    </message>
    <message>
        <source>With a Friend</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>You Lead</source>
        <translation>Du leitest</translation>
    </message>
    <message>
        <source>Lost today</source>
        <translation>Heute verloren</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>Heute gewonnen</translation>
    </message>
    <message>
        <source>One hides a code. One guesses.</source>
        <translation>Einer versteckt, einer rät.</translation>
    </message>
    <message>
        <source>The computer guesses your code.</source>
        <translation>Der Computer errät deinen Code.</translation>
    </message>
    <message>
        <source>Enter clues from paper.</source>
        <translation>Gib Hinweise vom Papier ein.</translation>
    </message>
    <message>
        <source>Game waiting</source>
        <translation>Spiel wartet</translation>
    </message>
    <message>
        <source>Not played today</source>
        <translation>Heute noch offen</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a pupil, on a worksheet</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>beside the boxes for a puzzle&apos;s answer</comment>
        <translation>Code</translation>
    </message>
    <message>
        <source>Answers</source>
        <comment>on a worksheet</comment>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>Seite {number}</translation>
    </message>
    <message>
        <source>Find the secret code of {count} different emoji. Exactly one code fits.</source>
        <translation>Finde den Geheimcode aus {count} verschiedenen Emojis. Genau ein Code passt.</translation>
    </message>
    <message>
        <source>Fermi: right emoji, right place. Pico: right emoji, wrong place. Bagels: none is in the code.</source>
        <translation>Fermi: richtiges Emoji, richtige Stelle. Pico: richtiges Emoji, falsche Stelle. Bagels: Keines ist im Code.</translation>
    </message>
    <message>
        <source>Find the secret code of {count} different digits. Exactly one code fits.</source>
        <translation>Finde den Geheimcode aus {count} verschiedenen Ziffern. Genau ein Code passt.</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. Pico: right digit, wrong place. Bagels: none is in the code.</source>
        <translation>Fermi: richtige Ziffer, richtige Stelle. Pico: richtige Ziffer, falsche Stelle. Bagels: Keine ist im Code.</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>Er beginnt nicht mit {zero}.</translation>
    </message>
    <message>
        <source>The order of the clues tells you nothing. Use the grid to cross out what cannot be.</source>
        <translation>Die Reihenfolge der Hinweise verrät nichts. Streiche im Raster durch, was nicht sein kann.</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>puzzle</comment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>puzzle</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>puzzle</comment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Puzzle {number} · {grade}</source>
        <translation>Rätsel {number} · {grade}</translation>
    </message>
    <message>
        <source>Puzzle {number}: the code is {code}</source>
        <translation>Rätsel {number}: Der Code ist {code}</translation>
    </message>
    <message>
        <source>Hide the legend</source>
        <translation>Legende ausblenden</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the language&apos;s own name</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Zehner</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>Hunderter</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Tausender</translation>
    </message>
    <message>
        <source>Ten thousands</source>
        <translation>Zehntausender</translation>
    </message>
    <message>
        <source>Hundred thousands</source>
        <translation>Hunderttausender</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Millionen</translation>
    </message>
    <message>
        <source>Ten millions</source>
        <translation>Zehn Millionen</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweite</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Dritte</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Vierte</translation>
    </message>
    <message>
        <source>Fifth</source>
        <translation>Fünfte</translation>
    </message>
    <message>
        <source>Sixth</source>
        <translation>Sechste</translation>
    </message>
    <message>
        <source>Seventh</source>
        <translation>Siebte</translation>
    </message>
    <message>
        <source>Eighth</source>
        <translation>Achte</translation>
    </message>
    <message>
        <source>{meaning} ({key})</source>
        <comment>as in: Right digit, right place (F)</comment>
        <translation>{meaning} ({key})</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>rules</comment>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Choose the length, the clues and the other rules.</source>
        <translation>Wähle die Länge, die Hinweise und die übrigen Regeln.</translation>
    </message>
    <message>
        <source>Paste a Code…</source>
        <translation>Code einfügen…</translation>
    </message>
</context>
</TS>
