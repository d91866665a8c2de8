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
        <source>Show Me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Put the coach&apos;s own guess in the row.</source>
        <translation>Den Versuch des Trainers in die Zeile setzen.</translation>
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
        <source>Close Review</source>
        <translation>Analyse schließen</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>Kopiert das Ergebnis zum Einfügen in eine Nachricht</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>Woandershin</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>All Players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Über Bagels</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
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
        <source>Type a digit</source>
        <translation>Ziffer eingeben</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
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
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n Sieg mit Versuch {number}.</numerusform>
            <numerusform>%n Siege mit Versuch {number}.</numerusform>
        </translation>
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
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Dailies · {month} {year}</source>
        <comment>as in: Dailies · March 2027</comment>
        <translation>Tagescodes · {month} {year}</translation>
    </message>
    <message>
        <source>{day}: under way.</source>
        <translation>{day}: angefangen.</translation>
    </message>
    <message>
        <source>{day}: today, still to play.</source>
        <translation>{day}: heute, noch zu spielen.</translation>
    </message>
    <message>
        <source>{day}: missed. You can still play it.</source>
        <translation>{day}: verpasst, noch spielbar.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>share of games</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the longest streak</comment>
        <translation>Rekord</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>%n Sieg mit Hilfe.</numerusform>
            <numerusform>%n Siege mit Hilfe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>%n Spiel nachgeholt.</numerusform>
            <numerusform>%n Spiele nachgeholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by guesses</source>
        <translation>Siege nach Versuchen</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Deine Siege brauchten im Schnitt {mean} Versuche.</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by guesses</source>
        <translation>Siege des Computers</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>Der Computer brauchte für seine Siege im Schnitt {mean} Versuche.</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>Noch keine Siege.</translation>
    </message>
    <message>
        <source>streak {streak}, best {best}</source>
        <comment>as in: Easy Puzzle: streak 2, best 5</comment>
        <translation>Serie {streak}, Rekord {best}</translation>
    </message>
    <message>
        <source>Finish a game without help to start this line.</source>
        <translation>Beende ein Spiel ohne Hilfe, dann beginnt diese Linie.</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>Dein letztes Spiel ohne Hilfe.</numerusform>
            <numerusform>Deine letzten %n Spiele ohne Hilfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the tally of “{name}”?</source>
        <translation>Die Bilanz von „{name}“ zurücksetzen?</translation>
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
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Give up this game? Your answers will be lost.</source>
        <translation>Dieses Spiel aufgeben? Deine Antworten gehen verloren.</translation>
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
        <source>Remove all the rows, and start again.</source>
        <translation>Alle Zeilen entfernen und neu beginnen.</translation>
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
        <source>Time for a guess</source>
        <translation>Zeit für einen Versuch</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Gut erkannt!</translation>
    </message>
    <message>
        <source>Yes! And there is more to find.</source>
        <translation>Ja! Und es gibt noch mehr zu finden.</translation>
    </message>
    <message>
        <source>Yes, you used a trick!</source>
        <translation>Ja, du hast einen Trick benutzt!</translation>
    </message>
    <message>
        <source>Yes, the clues do prove that.</source>
        <translation>Ja, das beweisen die Hinweise.</translation>
    </message>
    <message>
        <source>Only one code fits the clues, so {guess} is sure to win.</source>
        <comment>as in: 462</comment>
        <translation>Nur ein Code passt zu den Hinweisen. {guess} gewinnt also sicher.</translation>
    </message>
    <message>
        <source>Next shows what the clues prove, a step at a time.</source>
        <translation>Weiter zeigt Schritt für Schritt, was die Hinweise beweisen.</translation>
    </message>
    <message>
        <source>Only one code fits, and Hint tells which.</source>
        <translation>Nur ein Code passt, und der Tipp verrät ihn.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}.</source>
        <comment>as in: 462</comment>
        <translation>Der beste nächste Versuch ist {guess}.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Zeile {number}: {text}</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>Du hast ihn geknackt!</translation>
    </message>
    <message>
        <source>You won! Now, one guess to learn from</source>
        <translation>Gewonnen! Und ein Versuch zum Lernen</translation>
    </message>
    <message>
        <source>One guess to learn from</source>
        <translation>Ein Versuch zum Lernen</translation>
    </message>
    <message>
        <source>You chose well. This was your best guess</source>
        <translation>Gut gewählt. Das war dein bester Versuch</translation>
    </message>
    <message>
        <source>Well played! This was your best guess</source>
        <translation>Gut gespielt! Das war dein bester Versuch</translation>
    </message>
    <message>
        <source>Only one code was left, and you found it.</source>
        <translation>Nur ein Code war übrig, und du hast ihn gefunden.</translation>
    </message>
    <message>
        <source>{guess} fitted every clue, and it was the one.</source>
        <comment>as in: 462</comment>
        <translation>{guess} passte zu allen Hinweisen und war der richtige Code.</translation>
    </message>
    <message>
        <source>{guess} is as good a start as any.</source>
        <comment>as in: 462</comment>
        <translation>{guess} ist als Anfang so gut wie jeder andere.</translation>
    </message>
    <message>
        <source>{guess} could not win, but it was a fine test.</source>
        <comment>as in: 462</comment>
        <translation>{guess} konnte nicht gewinnen, war aber ein guter Test.</translation>
    </message>
    <message>
        <source>Only one code was left. It was {better}.</source>
        <comment>as in: 462</comment>
        <translation>Nur ein Code war übrig. Es war {better}.</translation>
    </message>
    <message>
        <source>A last guess should fit every clue, as {better} does.</source>
        <comment>as in: 462</comment>
        <translation>Der letzte Versuch sollte zu allen Hinweisen passen, so wie {better}.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>Kein Code passt zu Zeile {rows}. Wähle sie und korrigiere oder entferne sie.</numerusform>
            <numerusform>Kein Code passt zu den Zeilen {rows}. Wähle eine Zeile und korrigiere oder entferne sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>Für weitere Zeilen ist kein Platz. Wähle eine Zeile, um sie zu korrigieren oder zu entfernen.</translation>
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
        <source>Set a Challenge</source>
        <translation>Herausforderung erstellen</translation>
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
        <source>Player 1</source>
        <translation>Spieler 1</translation>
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
        <source>That is already in the row. Nothing may be used twice.</source>
        <translation>Das steht schon in der Zeile. Nichts darf doppelt vorkommen.</translation>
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
        <source>Corrected.</source>
        <translation>Korrigiert.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>In diesem Text steht kein Herausforderungscode. Er beginnt mit BGL.</translation>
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
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Ergebnis kopiert. Es zeigt die Hinweise, aber weder deine Versuche noch den Code.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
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
        <source>Paper</source>
        <translation>Papier</translation>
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
        <source>Which emoji can you cross out?</source>
        <translation>Welches Emoji kannst du durchstreichen?</translation>
    </message>
    <message>
        <source>Which emoji must be in the code?</source>
        <translation>Welches Emoji muss im Code sein?</translation>
    </message>
    <message>
        <source>Which emoji stays right where it is?</source>
        <translation>Welches Emoji bleibt genau, wo es ist?</translation>
    </message>
    <message>
        <source>Which emoji is in the code, but has to move?</source>
        <translation>Welches Emoji ist im Code, muss aber woandershin?</translation>
    </message>
    <message>
        <source>Which emoji belongs in this place?</source>
        <translation>Welches Emoji gehört an diese Stelle?</translation>
    </message>
    <message>
        <source>Which digit can you cross out?</source>
        <translation>Welche Ziffer kannst du durchstreichen?</translation>
    </message>
    <message>
        <source>Which digit must be in the code?</source>
        <translation>Welche Ziffer muss im Code sein?</translation>
    </message>
    <message>
        <source>Which digit stays right where it is?</source>
        <translation>Welche Ziffer bleibt genau, wo sie ist?</translation>
    </message>
    <message>
        <source>Which digit is in the code, but has to move?</source>
        <translation>Welche Ziffer ist im Code, muss aber woandershin?</translation>
    </message>
    <message>
        <source>Which digit belongs in this place?</source>
        <translation>Welche Ziffer gehört an diese Stelle?</translation>
    </message>
    <message>
        <source>fits every clue</source>
        <comment>beside a code that is being tried</comment>
        <translation>passt zu allen Hinweisen</translation>
    </message>
    <message>
        <source>fits what is lit</source>
        <comment>beside a code that is being tried</comment>
        <translation>passt zu dem, was leuchtet</translation>
    </message>
    <message>
        <source>Write the clues that each row earns.</source>
        <translation>Schreibe die Hinweise auf, die jede Zeile bekommt.</translation>
    </message>
    <message>
        <source>No digit is in a code twice.</source>
        <translation>Keine Ziffer kommt in einem Code zweimal vor.</translation>
    </message>
    <message>
        <source>Puzzle {number} · {name}</source>
        <comment>as in: Puzzle 3 · Easy</comment>
        <translation>Rätsel {number} · {name}</translation>
    </message>
    <message>
        <source>Safe {number}</source>
        <translation>Tresor {number}</translation>
    </message>
    <message>
        <source>Which clues does each row earn?</source>
        <translation>Welche Hinweise bekommt jede Zeile?</translation>
    </message>
    <message>
        <source>Mark all that the clues show.</source>
        <translation>Markiere alles, was die Hinweise zeigen.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>The code has {symbols}.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>Der Code enthält {symbols}.</translation>
    </message>
    <message>
        <source>The code has {symbols}, but not there.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>Der Code enthält {symbols}, aber nicht dort.</translation>
    </message>
    <message>
        <source>Cross out {symbols}.</source>
        <comment>as in: Cross out 4 and 5.</comment>
        <translation>Streiche {symbols} durch.</translation>
    </message>
    <message>
        <source>Now you have {code}.</source>
        <comment>as in: Now you have 0_2.</comment>
        <translation>Jetzt hast du {code}.</translation>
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
        <source>Dashed row: {text}</source>
        <comment>as in: Dashed row: 5 8 blank.</comment>
        <translation>Gestrichelte Zeile: {text}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the grade of a guess</comment>
        <translation>Top</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>the grade of a guess</comment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>the grade of a guess</comment>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>the grade of a guess: a mistake</comment>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Cracked</source>
        <comment>the grade of the winning guess</comment>
        <translation>Geknackt</translation>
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
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>Der Vorschlag des Trainers steht in der Zeile.</translation>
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
        <source>What shall we play?</source>
        <translation>Was spielen wir?</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Dein Fortschritt</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>Löse jedes Spiel</translation>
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
        <source>Making up a puzzle.</source>
        <translation>Ein Rätsel wird erstellt.</translation>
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
        <source>The coach has stopped</source>
        <translation>Der Trainer hat aufgehört</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>Drücke Los, um ihn neu zu starten.</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Drücke Los, um das zu berichtigen und weiterzuspielen.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Ich zeige dir, welche Antwort falsch war.</translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Gib die Hinweise zu diesem Versuch und drücke Los.</translation>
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
        <source>The code was {code}.</source>
        <translation>Der Code war {code}.</translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>Mir sind die Versuche ausgegangen.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Das zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Dieses Spiel aufgeben.</translation>
    </message>
    <message numerus="yes">
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>Ohne {others} bleibt nur {symbols} für den einen Hinweis dieser Zeile übrig.</numerusform>
            <numerusform>Ohne {others} bleiben nur {symbols} für die {count:eins|zwei|drei|vier} Hinweise dieser Zeile übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Alles außer {symbols} ist durchgestrichen. Also ist {symbols} im Code.</numerusform>
            <numerusform>Alles außer {symbols} ist durchgestrichen. Also sind sie alle im Code.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others} already has this place in the code. So {symbols} cannot earn a Fermi here.</source>
        <comment>as in: 3; 4</comment>
        <translation>Diese Stelle im Code gehört schon {others}. Also kann {symbols} hier kein Fermi bekommen.</translation>
    </message>
    <message>
        <source>{symbols} already has another place in the code. So it cannot earn a Fermi here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} hat schon eine andere Stelle im Code und kann hier also kein Fermi bekommen.</translation>
    </message>
    <message>
        <source>{symbols} is marked Not Here. So it cannot earn a Fermi in this row.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} ist mit „Nicht hier“ markiert und kann in dieser Zeile also kein Fermi bekommen.</translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>An diese Stelle muss etwas. Aber {symbols} ist mit „Nicht hier“ markiert.</numerusform>
            <numerusform>An diese Stelle muss etwas. Aber {symbols} sind mit „Nicht hier“ markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>But every other place is taken, by {others}. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Aber jede andere Stelle ist besetzt, von {others}. Streiche {symbols} durch.</translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>Aber diese Stelle gehört schon {others}. Streiche {symbols} durch.</numerusform>
            <numerusform>Aber diese Stellen gehören schon {others}. Streiche {symbols} durch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is out, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Tun wir so, als wäre {symbols} raus, und sehen, was passiert.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is in the code, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Tun wir so, als wäre {symbols} im Code, und sehen, was passiert.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} does not go here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Tun wir so, als gehörte {symbols} nicht hierher, und sehen, was passiert.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} goes here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Tun wir so, als gehörte {symbols} hierher, und sehen, was passiert.</translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Aber dann bekäme {symbols} hier einen Hinweis, und diese Zeile hat keinen!</numerusform>
            <numerusform>Aber dann bekämen {symbols} hier je einen Hinweis. So viele hat diese Zeile nicht!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Aber dann bekäme {symbols} hier ein Fermi, und diese Zeile hat keins!</numerusform>
            <numerusform>Aber dann bekämen {symbols} hier je ein Fermi. So viele hat diese Zeile nicht!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Aber dann bekäme {symbols} hier ein Pico, und diese Zeile hat keins!</numerusform>
            <numerusform>Aber dann bekämen {symbols} hier je ein Pico. So viele hat diese Zeile nicht!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>Aber ohne {symbols} bleibt nichts für den Hinweis dieser Zeile übrig!</numerusform>
            <numerusform>Aber ohne {symbols} bleiben zu wenige Felder für die {count:eins|zwei|drei|vier} Hinweise dieser Zeile!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Aber dann bleibt nichts für das Fermi dieser Zeile übrig!</numerusform>
            <numerusform>Aber dann bleiben zu wenige Felder für die {count:eins|zwei|drei|vier} Fermis dieser Zeile!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Aber dann bleibt nichts für das Pico dieser Zeile übrig!</numerusform>
            <numerusform>Aber dann bleiben zu wenige Felder für die {count:eins|zwei|drei|vier} Picos dieser Zeile!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>Aber dann wären {symbols} alle im Code. Er hat nur eine Stelle!</numerusform>
            <numerusform>Aber dann wären {symbols} alle im Code. Er hat nur {count:eins|zwei|drei|vier} Stellen!</numerusform>
        </translation>
    </message>
    <message>
        <source>Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Mit {symbols} im Code ging es schief. Also ist {symbols} wirklich raus. Durchstreichen!</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is out went wrong. So {symbols} is really in the code.</source>
        <comment>as in: 4</comment>
        <translation>Ohne {symbols} ging es schief. Also ist {symbols} wirklich im Code.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.</source>
        <comment>as in: 4</comment>
        <translation>Mit {symbols} an dieser Stelle ging es schief. Also gehört {symbols} wirklich nicht hierher.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.</source>
        <comment>as in: 4</comment>
        <translation>Ohne {symbols} an dieser Stelle ging es schief. Also gehört {symbols} wirklich hierher.</translation>
    </message>
    <message>
        <source>This pretend mark on {symbols} does not follow from the ones before it.</source>
        <comment>as in: 4</comment>
        <translation>Diese Probemarkierung auf {symbols} folgt nicht aus denen davor.</translation>
    </message>
    <message>
        <source>No row breaks, so this proves nothing yet. Stop pretending, and try another mark.</source>
        <translation>Keine Zeile geht kaputt, also ist noch nichts bewiesen. Beende die Probe, und versuche eine andere Markierung.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Wäre das der Code, ergäbe Zeile {row} {instead}, nicht {clues}. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Wiederholt.</translation>
    </message>
    <message>
        <source>Your real marks already settle that about {symbol}. Pretend something else.</source>
        <comment>as in: 4</comment>
        <translation>Deine echten Markierungen klären das für {symbol} schon. Probiere etwas anderes.</translation>
    </message>
    <message>
        <source>would earn</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>ergäbe</translation>
    </message>
    <message>
        <source>would earn at least</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>ergäbe mindestens</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Choose a tool beside the board, then a tile, to mark what you know.</source>
        <translation>Wähle ein Werkzeug neben dem Spielfeld und dann ein Feld, um es zu markieren.</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Sieh dir Zeile {rows} an</numerusform>
            <numerusform>Sieh dir die Zeilen {rows} an</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at your marks</source>
        <translation>Sieh dir deine Markierungen an</translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>%n nicht importiert.</numerusform>
            <numerusform>%n nicht importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN came with them.</source>
        <translation>Die PIN der Lehrkraft wurde mit importiert.</translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>Rückgängig gemacht, außer für %n Spieler, der seitdem gespielt hat.</numerusform>
            <numerusform>Rückgängig gemacht, außer für %n Spieler, die seitdem gespielt haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>For Grown-Ups</source>
        <translation>Für Erwachsene</translation>
    </message>
    <message>
        <source>Used Hint</source>
        <translation>Tipp benutzt</translation>
    </message>
    <message>
        <source>{guess} was good. {better} was a little better.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} war gut. {better} war etwas besser.</translation>
    </message>
    <message>
        <source>{guess} did not fit row {row}, and {better} did.</source>
        <comment>as in: 462; 2; 057</comment>
        <translation>{guess} passte nicht zu Zeile {row}, {better} schon.</translation>
    </message>
    <message>
        <source>Hand In My Work…</source>
        <translation>Meine Arbeit abgeben…</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>Etappe zeigen</translation>
    </message>
    <message>
        <source>Print the Stage…</source>
        <translation>Etappe drucken…</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>A PIN needs at least four digits.</source>
        <translation>Eine PIN braucht mindestens vier Ziffern.</translation>
    </message>
    <message>
        <source>Type the teacher&apos;s PIN.</source>
        <translation>Gib die PIN der Lehrkraft ein.</translation>
    </message>
    <message>
        <source>Choose a PIN. It keeps pupils out of the class list, the results and the answers.</source>
        <translation>Wähle eine PIN. Sie sperrt die Klassenliste, die Ergebnisse und die Lösungen für die Kinder.</translation>
    </message>
    <message>
        <source>{count} of {length} counted</source>
        <comment>as in: 2 of 3 digits of the code</comment>
        <translation>{count} von {length} gezählt</translation>
    </message>
    <message>
        <source>The arrows read the rows, and Space marks a tile.</source>
        <translation>Die Pfeiltasten lesen die Zeilen vor, und die Leertaste markiert ein Feld.</translation>
    </message>
    <message>
        <source>Pretend a mark, and see what follows. It is not help.</source>
        <translation>Markiere zur Probe, und sieh, was folgt. Das zählt nicht als Hilfe.</translation>
    </message>
    <message>
        <source>First where to look, then which trick, and then the trick itself.</source>
        <translation>Erst, wo du hinsehen sollst, dann welcher Trick, dann der Trick selbst.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Unbenutzt</translation>
    </message>
    <message>
        <source>pretending</source>
        <translation>zur Probe</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>zweiter Versuch</translation>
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
        <source>{name}: this name is in the list twice. Add something that tells the two apart.</source>
        <comment>as in: Sam 2</comment>
        <translation>{name}: Dieser Name steht zweimal in der Liste. Ergänze etwas, das die beiden unterscheidet.</translation>
    </message>
    <message>
        <source>Removed Players…</source>
        <translation>Entfernte Spieler…</translation>
    </message>
    <message>
        <source>The first player can only be renamed.</source>
        <translation>Der erste Spieler lässt sich nur umbenennen.</translation>
    </message>
    <message>
        <source>Remove {names}? You can restore them from Removed Players.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>{names} entfernen? Unter „Entfernte Spieler“ geht das rückgängig.</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Ein neuer Spieler</translation>
    </message>
    <message>
        <source>Only {symbols} is left for this place, so it goes here.</source>
        <comment>as in: 4</comment>
        <translation>Für diese Stelle bleibt nur {symbols} übrig.</translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>Diese Zeile braucht noch eins für ihren Hinweis. Das sind zu viele: Der Code hat nur {length:eins|zwei|drei|vier}!</numerusform>
            <numerusform>Diese Zeile braucht noch {count:eins|zwei|drei|vier} für ihre Hinweise. Das sind zu viele: Der Code hat nur {length:eins|zwei|drei|vier}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Also haben wir eins davon doppelt gezählt. Es muss in beiden Zeilen stehen.</numerusform>
            <numerusform>Also haben wir {count:eins|zwei|drei|vier} davon doppelt gezählt. Sie müssen in beiden Zeilen stehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Diese Zeile verrät nicht, welche von {symbols} ihre Hinweise bekommen.</numerusform>
            <numerusform>Diese Zeile verrät nicht, welche von {symbols} ihre Hinweise bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row does not say whether {symbols} earns a Fermi or a Pico.</source>
        <comment>as in: 4</comment>
        <translation>Diese Zeile verrät nicht, ob {symbols} ein Fermi oder ein Pico bekommt.</translation>
    </message>
    <message>
        <source>No row tells you that about {symbols} by itself.</source>
        <comment>as in: 4</comment>
        <translation>Keine Zeile allein verrät dir das über {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Beide gestrichelten Codes passen zu dem, was leuchtet, aber nur einer enthält {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols} in this place.</source>
        <comment>as in: 4</comment>
        <translation>Beide gestrichelten Codes passen zu dem, was leuchtet, aber nur einer hat {symbols} an dieser Stelle.</translation>
    </message>
    <message>
        <source>The rest of the code hides among the lit tiles. So what else is out?</source>
        <translation>Der Rest des Codes steckt in den leuchtenden Feldern. Was ist dann sonst noch raus?</translation>
    </message>
    <message>
        <source>The whole code hides among the lit tiles. So what else is out?</source>
        <translation>Der ganze Code steckt in den leuchtenden Feldern. Was ist dann sonst noch raus?</translation>
    </message>
    <message>
        <source>The lit rows do not hold the whole code. Which other tile must be in?</source>
        <translation>In den leuchtenden Zeilen steckt nicht der ganze Code. Welches andere Feld muss drin sein?</translation>
    </message>
    <message>
        <source>Try {guess}. It could be the code.</source>
        <comment>as in: Try 462</comment>
        <translation>Probiere {guess}. Es könnte der Code sein.</translation>
    </message>
    <message>
        <source>Try {guess}. It cannot win, but it is a good test.</source>
        <comment>as in: Try 462</comment>
        <translation>Probiere {guess}. Das kann nicht gewinnen, ist aber ein guter Test.</translation>
    </message>
    <message>
        <source>A Fermi is always said first, whichever digit earned it.</source>
        <translation>Ein Fermi wird immer zuerst genannt, egal welche Ziffer es bekommen hat.</translation>
    </message>
    <message>
        <source>Bagels is only for a row with no Fermi and no Pico.</source>
        <translation>Bagels gibt es nur für eine Zeile ohne Fermi und ohne Pico.</translation>
    </message>
    <message>
        <source>Not yet! Prove it first, one mark at a time. Begin with an easy one.</source>
        <translation>Noch nicht! Beweise es erst, Markierung für Markierung. Fang mit einer leichten an.</translation>
    </message>
    <message>
        <source>That mark on {symbols} was not true, so I rubbed it out.</source>
        <comment>as in: 4</comment>
        <translation>Die Markierung für {symbols} stimmte nicht, also habe ich sie wegradiert.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is out.</source>
        <comment>as in: 4</comment>
        <translation>Diese Zeilen zeigen, dass {symbols} raus ist.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is in the code.</source>
        <comment>as in: 4</comment>
        <translation>Diese Zeilen zeigen, dass {symbols} im Code ist.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} goes in this place.</source>
        <comment>as in: 4</comment>
        <translation>Diese Zeilen zeigen, dass {symbols} an diese Stelle gehört.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} cannot go in this place.</source>
        <comment>as in: 4</comment>
        <translation>Diese Zeilen zeigen, dass {symbols} nicht an diese Stelle kann.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a stage of the path</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>My Bagel</source>
        <translation>Mein Bagel</translation>
    </message>
    <message>
        <source>Crack the safes</source>
        <translation>Knacke die Tresore</translation>
    </message>
    <message>
        <source>There is always another one to crack.</source>
        <translation>Es gibt immer noch einen zu knacken.</translation>
    </message>
    <message>
        <source>Try your tricks on my secret code.</source>
        <translation>Probiere deine Tricks an meinem Geheimcode aus.</translation>
    </message>
    <message>
        <source>What is in this safe?</source>
        <translation>Was ist in diesem Tresor?</translation>
    </message>
    <message>
        <source>Choose a topping and a hat.</source>
        <translation>Wähle einen Belag und einen Hut.</translation>
    </message>
    <message>
        <source>Every stage of safes has a prize for your bagel.</source>
        <translation>Jede Tresor-Etappe hat einen Preis für deinen Bagel.</translation>
    </message>
    <message>
        <source>Miss {number} of {count}</source>
        <translation>Fehler {number} von {count}</translation>
    </message>
    <message>
        <source>Choose the rows that show it. Then press That&apos;s Why.</source>
        <translation>Wähle die Zeilen, die das zeigen. Drücke dann „Darum“.</translation>
    </message>
    <message>
        <source>What can you mark next?</source>
        <translation>Was kannst du als Nächstes markieren?</translation>
    </message>
    <message>
        <source>Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.</source>
        <translation>Beginne mit einer leichten Markierung, und ich frage, welche Zeilen sie zeigen. Fülle jedes „?“, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>Zurück zum Pfad</translation>
    </message>
    <message>
        <source>Next Safe</source>
        <translation>Nächster Tresor</translation>
    </message>
    <message>
        <source>Watch My Proof</source>
        <translation>Meinen Beweis ansehen</translation>
    </message>
    <message>
        <source>Open the safe</source>
        <translation>Öffne den Tresor</translation>
    </message>
    <message>
        <source>Just for practice</source>
        <comment>a safe</comment>
        <translation>Nur zum Üben</translation>
    </message>
    <message>
        <source>Real Game</source>
        <comment>a stop on the path</comment>
        <translation>Echtes Spiel</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <comment>the name of a stage</comment>
        <translation>Durchstreichen</translation>
    </message>
    <message>
        <source>Sprinkles</source>
        <comment>on a bagel</comment>
        <translation>Streusel</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <comment>on a bagel</comment>
        <translation>Schokolade</translation>
    </message>
    <message>
        <source>Cream Cheese</source>
        <comment>on a bagel</comment>
        <translation>Frischkäse</translation>
    </message>
    <message>
        <source>Stardust</source>
        <comment>on a bagel</comment>
        <translation>Sternenstaub</translation>
    </message>
    <message>
        <source>Party Hat</source>
        <translation>Partyhut</translation>
    </message>
    <message>
        <source>Pirate Hat</source>
        <translation>Piratenhut</translation>
    </message>
    <message>
        <source>Detective Hat</source>
        <translation>Detektivhut</translation>
    </message>
    <message>
        <source>Wizard Hat</source>
        <translation>Zauberhut</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>That was the third miss. Here comes a fresh safe.</source>
        <translation>Das war der dritte Fehler. Hier kommt ein neuer Tresor.</translation>
    </message>
    <message>
        <source>It is jammed!</source>
        <comment>a safe</comment>
        <translation>Er klemmt!</translation>
    </message>
    <message>
        <source>For gold, be right at the first try.</source>
        <translation>Für Gold muss dein erster Versuch stimmen.</translation>
    </message>
    <message>
        <source>Gold!</source>
        <comment>in a safe</comment>
        <translation>Gold!</translation>
    </message>
    <message>
        <source>You won: {prize}!</source>
        <comment>as in: Party Hat</comment>
        <translation>Du hast gewonnen: {prize}!</translation>
    </message>
    <message>
        <source>Today&apos;s Code</source>
        <translation>Heutiger Code</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Heutiges Rätsel</translation>
    </message>
    <message>
        <source>Type names, one on each line, or paste or open a class list.</source>
        <translation>Gib Namen ein, einen pro Zeile, oder füge eine Klassenliste ein oder öffne sie.</translation>
    </message>
    <message>
        <source>Tick the columns of the name, and the rows of the pupils.</source>
        <translation>Hake die Spalten mit dem Namen und die Zeilen mit den Kindern an.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>{name} already has some of these games.</source>
        <comment>as in: Ana</comment>
        <translation>{name} hat einige dieser Spiele schon.</translation>
    </message>
    <message>
        <source>first given forename firstname</source>
        <comment>words that head a column of given names</comment>
        <translation>vorname vornamen rufname</translation>
    </message>
    <message>
        <source>last family surname lastname</source>
        <comment>words that head a column of family names</comment>
        <translation>nachname familienname zuname</translation>
    </message>
    <message>
        <source>name names full fullname legal preferred pupil student child</source>
        <comment>any other words in the heading of a column of names</comment>
        <translation>name namen vollständiger schüler schülerin schülername schülers kind kindes des der in</translation>
    </message>
    <message>
        <source>Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.</source>
        <comment>as in: Ana</comment>
        <translation>Einige Buchstaben in „{name}“ sind unlesbar. Speichere die Liste als CSV UTF-8 oder füge sie ein.</translation>
    </message>
    <message>
        <source>See Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>Sorted by Stages</source>
        <translation>Nach Etappen</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Hängt fest</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Gelöste Rätsel</translation>
    </message>
    <message>
        <source>Choose where to save the work</source>
        <translation>Wo soll die Arbeit gespeichert werden?</translation>
    </message>
    <message>
        <source>Copy the settings folder instead.</source>
        <translation>Kopiere stattdessen den Einstellungsordner.</translation>
    </message>
    <message>
        <source>If this is for a teacher, use Rename to give your name, and export again.</source>
        <translation>Ist das für deine Lehrkraft? Dann gib mit „Umbenennen“ deinen Namen an, und exportiere noch einmal.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>%n Spieler importiert.</numerusform>
            <numerusform>%n Spieler importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning “{stage}”</source>
        <comment>as in: Swap</comment>
        <translation>Lernt „{stage}“</translation>
    </message>
    <message numerus="yes">
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>Noch keine Tresore, aber %n Rätsel gelöst</numerusform>
            <numerusform>Noch keine Tresore, aber %n Rätsel gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>No safes yet. Games won: {wins} of {count}</source>
        <comment>as in: 3 of 5</comment>
        <translation>Noch keine Tresore. Gewonnene Spiele: {wins} von {count}</translation>
    </message>
    <message>
        <source>No safes yet</source>
        <translation>Noch keine Tresore</translation>
    </message>
    <message>
        <source>Opened alone: {right} of {count}</source>
        <comment>safes, as in: 3 of 10</comment>
        <translation>Allein geöffnet: {right} von {count}</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Falsche Antworten</translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>Zurücksetzen rückgängig</translation>
    </message>
    <message>
        <source>Guesses given away</source>
        <translation>Verschenkte Versuche</translation>
    </message>
    <message>
        <source>Solved, by day</source>
        <translation>Gelöst, nach Wochentag</translation>
    </message>
    <message>
        <source>From {earlier} to {latest}.</source>
        <comment>as in: From 0.80 to 0.35.</comment>
        <translation>Von {earlier} auf {latest}.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Weniger ist besser.</translation>
    </message>
    <message>
        <source>Reset the tally of the dailies, late games included?</source>
        <translation>Die Bilanz der Tagescodes samt nachgeholten Spielen zurücksetzen?</translation>
    </message>
    <message>
        <source>Reset the tallies of “{name}”, in every difficulty?</source>
        <translation>Die Bilanzen von „{name}“ in allen Schwierigkeiten zurücksetzen?</translation>
    </message>
    <message>
        <source>The games stay in the history, and you can undo this.</source>
        <translation>Die Spiele bleiben im Verlauf, und du kannst das rückgängig machen.</translation>
    </message>
    <message>
        <source>Daily Puzzles · {month} {year}</source>
        <comment>as in: Daily Puzzles · March 2027</comment>
        <translation>Tagesrätsel · {month} {year}</translation>
    </message>
    <message>
        <source>Every grade, with its figures</source>
        <translation>Jede Bewertung, mit ihren Zahlen</translation>
    </message>
    <message>
        <source>Open some safes with this trick</source>
        <translation>Ein paar Tresore mit diesem Trick öffnen</translation>
    </message>
    <message>
        <source>{better} could not be the code, but its clue would help you more to win in time.</source>
        <comment>as in: 057</comment>
        <translation>{better} konnte nicht der Code sein, aber sein Hinweis hilft mehr, rechtzeitig zu gewinnen.</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Wiederh&amp;olen</translation>
    </message>
    <message>
        <source>&amp;Out</source>
        <comment>a tool: not in the code</comment>
        <translation>&amp;Raus</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <comment>a tool: in the code</comment>
        <translation>&amp;Drin</translation>
    </message>
    <message>
        <source>H&amp;ere</source>
        <comment>a tool: in this place</comment>
        <translation>&amp;Hier</translation>
    </message>
    <message>
        <source>&amp;Not Here</source>
        <comment>a tool: not in this place</comment>
        <translation>&amp;Nicht hier</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Nächstes Werkzeug</translation>
    </message>
    <message>
        <source>Previous tile, in an earlier row</source>
        <translation>Voriges Feld, in einer früheren Zeile</translation>
    </message>
    <message>
        <source>Next tile, in an earlier row</source>
        <translation>Nächstes Feld, in einer früheren Zeile</translation>
    </message>
    <message>
        <source>Mark the tile that the arrows have led to</source>
        <translation>Das Feld markieren, zu dem die Pfeiltasten geführt haben</translation>
    </message>
    <message>
        <source>Mark a digit</source>
        <translation>Eine Ziffer markieren</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <comment>a tool: pretend</comment>
        <translation>&amp;Was wenn</translation>
    </message>
    <message>
        <source>Stop Pretending</source>
        <translation>Probe beenden</translation>
    </message>
    <message>
        <source>Keep the opposite of the first pretend mark</source>
        <translation>Das Gegenteil der ersten Probemarkierung behalten</translation>
    </message>
    <message>
        <source>Which Trick?</source>
        <translation>Welcher Trick?</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <comment>menu</comment>
        <translation>&amp;Markieren</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} players.</source>
        <comment>as in: Ana.bagels; 200</comment>
        <translation>{name} ist zu groß: Ein Export fasst höchstens {limit} Spieler.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>Ist nicht im Code.</translation>
    </message>
    <message>
        <source>It is in the code.</source>
        <translation>Ist im Code.</translation>
    </message>
    <message>
        <source>It goes in this place.</source>
        <translation>Gehört an diese Stelle.</translation>
    </message>
    <message>
        <source>It does not go in this place.</source>
        <translation>Gehört nicht an diese Stelle.</translation>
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
    <message>
        <source>pretend</source>
        <comment>a mark</comment>
        <translation>zur Probe</translation>
    </message>
    <message>
        <source>What if {symbol} is out?</source>
        <comment>as in: 4</comment>
        <translation>Was, wenn {symbol} raus ist?</translation>
    </message>
    <message>
        <source>What if {symbol} is in the code?</source>
        <comment>as in: 4</comment>
        <translation>Was, wenn {symbol} im Code ist?</translation>
    </message>
    <message>
        <source>What if {symbol} goes in the {place:first|second|third|fourth} place?</source>
        <translation>Was, wenn {symbol} an {place:erster|zweiter|dritter|vierter} Stelle steht?</translation>
    </message>
    <message>
        <source>What if {symbol} is not in the {place:first|second|third|fourth} place?</source>
        <translation>Was, wenn {symbol} nicht an {place:erster|zweiter|dritter|vierter} Stelle steht?</translation>
    </message>
    <message>
        <source>Cross Out {symbol}</source>
        <comment>as in: 4</comment>
        <translation>{symbol} durchstreichen</translation>
    </message>
    <message>
        <source>Mark {symbol} In</source>
        <comment>as in: 4</comment>
        <translation>{symbol} ist drin</translation>
    </message>
    <message>
        <source>Mark {symbol} Here</source>
        <comment>as in: 4</comment>
        <translation>{symbol} gehört hierher</translation>
    </message>
    <message>
        <source>Mark {symbol} Not Here</source>
        <comment>as in: 4</comment>
        <translation>{symbol} gehört nicht hierher</translation>
    </message>
    <message>
        <source>What goes in this place of the code? Type it.</source>
        <translation>Was gehört an diese Stelle des Codes? Tippe es ein.</translation>
    </message>
    <message>
        <source>Now choose a place in the secret code, to mark {symbol} there.</source>
        <comment>as in: 4</comment>
        <translation>Wähle jetzt eine Stelle im Geheimcode, um {symbol} dort zu markieren.</translation>
    </message>
    <message>
        <source>Expert Puzzle</source>
        <translation>Profirätsel</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Past Daily Puzzle</source>
        <translation>Früheres Tagesrätsel</translation>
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
        <source>But which? That is the puzzle!</source>
        <translation>Aber was ist gemeint? Finde es heraus!</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>Die Reihenfolge der Hinweise verrät keine Stelle.</translation>
    </message>
    <message>
        <source>A trick or two would save you guesses.</source>
        <translation>Ein, zwei Tricks würden dir Versuche sparen.</translation>
    </message>
    <message>
        <source>Perfect play.</source>
        <translation>Perfekt gespielt.</translation>
    </message>
    <message>
        <source>Nearly perfect.</source>
        <translation>Fast perfekt.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Gut gespielt.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Du hattest Pech.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Du hattest Glück.</translation>
    </message>
    <message>
        <source>Your marks used {tricks}!</source>
        <comment>as in: Bagels and Count Up</comment>
        <translation>Beim Markieren hast du {tricks} benutzt!</translation>
    </message>
    <message>
        <source>A code and a puzzle each day, the same for everyone.</source>
        <translation>Jeden Tag ein Code und ein Rätsel, für alle gleich.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>%n Ziffer</numerusform>
            <numerusform>%n Ziffern</numerusform>
        </translation>
    </message>
    <message>
        <source>A code that goes by message.</source>
        <translation>Ein Code, per Nachricht verschickt.</translation>
    </message>
    <message>
        <source>To put these on a projector, choose Worksheets, and then Earlier Sheets.</source>
        <translation>Für den Beamer: Wähle „Arbeitsblätter“ und dann „Frühere Blätter“.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>Das Arbeitsblatt wird erstellt…</translation>
    </message>
    <message>
        <source>A PDF to print, with the answers on pages of their own.</source>
        <translation>Ein PDF zum Drucken, mit den Lösungen auf eigenen Seiten.</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Anzahl der Rätsel</translation>
    </message>
    <message>
        <source>Earlier Sheets…</source>
        <translation>Frühere Blätter…</translation>
    </message>
    <message>
        <source>It could not be added to the earlier sheets: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Es konnte nicht zu den früheren Blättern gelegt werden: {cause}.</translation>
    </message>
    <message>
        <source>Earlier Sheets can show it on a projector.</source>
        <translation>„Frühere Blätter“ zeigt es am Beamer.</translation>
    </message>
    <message>
        <source>Earlier Sheets</source>
        <translation>Frühere Blätter</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a worksheet, on the screen</comment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>{path} cannot be read, and is left out.</source>
        <comment>as in: a path</comment>
        <translation>{path} lässt sich nicht lesen und fehlt in der Liste.</translation>
    </message>
    <message>
        <source>Delete sheet {number} from this list? Its PDF stays.</source>
        <translation>Blatt {number} aus dieser Liste löschen? Das PDF bleibt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Close Sheet</source>
        <translation>Blatt schließen</translation>
    </message>
    <message>
        <source>Previous One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Voriges</translation>
    </message>
    <message>
        <source>Next One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Nächstes</translation>
    </message>
    <message>
        <source>This step has another mark. Try again, or press Next.</source>
        <translation>Dieser Schritt hat eine andere Markierung. Versuch es noch mal, oder drücke „Weiter“.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different emoji.</source>
        <translation>Der Geheimcode hat {count:ein|zwei|drei|vier} verschiedene Emojis.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different digits.</source>
        <translation>Der Geheimcode hat {count:eine|zwei|drei|vier} verschiedene Ziffern.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>Zeile {rows}</numerusform>
            <numerusform>Zeilen {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;</source>
        <comment>words to find the program by, each ended by a semicolon</comment>
        <translation>Pico;Fermi;Rätsel;Logik;Code;Deduktion;täglich;lernen;Trainer;Löser;Arbeitsblatt;</translation>
    </message>
    <message>
        <source>Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead to hard logic puzzles. There is a code for each day, a record for each player in a family or a class, and worksheets to print.</source>
        <comment>in a software centre</comment>
        <translation>Jeder Versuch bekommt seine Hinweise: Fermi für eine richtige Ziffer an der richtigen Stelle, Pico für eine richtige Ziffer an der falschen Stelle und Bagels, wenn keine stimmt. Neun Etappen mit Tresoren zum Knacken führen zu schweren Logikrätseln. Es gibt einen Code für jeden Tag, einen Spielstand für jeden in der Familie oder Klasse und Arbeitsblätter zum Ausdrucken.</translation>
    </message>
    <message>
        <source>Exactly one code fits. In the grid, cross out what cannot be, and tick what must be.</source>
        <translation>Genau ein Code passt. Streiche im Raster, was nicht sein kann, und hake ab, was sein muss.</translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>Blatt {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Rätsel</numerusform>
            <numerusform>%n Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow it with {trick}.</source>
        <comment>as in: with Last Place</comment>
        <translation>Mach weiter mit „{trick}“.</translation>
    </message>
    <message>
        <source>Use {trick} on row {row}.</source>
        <comment>as in: Use All Used Up on row 2</comment>
        <translation>Nimm „{trick}“ für Zeile {row}.</translation>
    </message>
    <message>
        <source>Then row {row} cannot earn its clues.</source>
        <comment>as in: row 2</comment>
        <translation>Dann kann Zeile {row} ihre Hinweise nicht bekommen.</translation>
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
        <source>You were last playing a mode or rules that this version of Bagels does not know, so another game is open. Your games and tallies are kept.</source>
        <translation>Zuletzt hast du eine Spielart oder Regeln gespielt, die diese Version von Bagels nicht kennt. Darum ist ein anderes Spiel offen. Deine Spiele und Bilanzen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Etwas ist schiefgegangen, aber dein Spielstand ist sicher. Es konnte kein Protokoll geschrieben werden.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Games, newest first. Return opens the review.</source>
        <translation>Spiele, das neueste zuerst. Die Eingabetaste öffnet die Analyse.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>Beendete Spiele erscheinen hier.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Your latest games could not be saved, and will be lost if you close now.</source>
        <translation>Deine letzten Spiele ließen sich nicht speichern und gehen verloren, wenn du jetzt schließt.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Bagels players</source>
        <translation>Bagels-Spieler</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>Frühere Tagescodes</translation>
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
        <source>Calendar. Arrows choose a day, and Return opens it.</source>
        <translation>Kalender. Die Pfeiltasten wählen einen Tag, die Eingabetaste öffnet ihn.</translation>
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
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>Drin?</translation>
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
        <source>One trick at a time.</source>
        <translation>Ein Trick nach dem anderen.</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>Heute gewonnen</translation>
    </message>
    <message>
        <source>Three at the first try! Ready for a harder one?</source>
        <translation>Drei auf Anhieb! Bereit für ein schwereres?</translation>
    </message>
    <message>
        <source>Those were tough. How about an easier one?</source>
        <translation>Die waren schwer. Wie wäre ein leichteres?</translation>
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
        <source>How I know</source>
        <comment>beside a line on which a pupil gives a reason</comment>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Answers to sheet {number}</source>
        <translation>Lösungen zu Blatt {number}</translation>
    </message>
    <message>
        <source>Sheet {number} · Page {page}</source>
        <translation>Blatt {number} · Seite {page}</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>Er beginnt nicht mit {zero}.</translation>
    </message>
    <message>
        <source>Example: the code is {code}</source>
        <translation>Beispiel: Der Code ist {code}</translation>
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
        <source>Some guesses told you little.</source>
        <translation>Manche Versuche haben dir wenig verraten.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Install speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 and libpulse0.</source>
        <translation>Für Erwachsene: Dieser Computer hat keine Stimme für diese Sprache. Installiere speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 und libpulse0.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Add one in its settings.</source>
        <translation>Für Erwachsene: Dieser Computer hat keine Stimme für diese Sprache. Füge in seinen Einstellungen eine hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>{done} von {count} Preis</numerusform>
            <numerusform>{done} von {count} Preisen</numerusform>
        </translation>
    </message>
    <message>
        <source>Crack safes, and win prizes.</source>
        <translation>Knacke Tresore und gewinne Preise.</translation>
    </message>
    <message>
        <source>Puzzle done</source>
        <comment>today&apos;s</comment>
        <translation>Rätsel gelöst</translation>
    </message>
    <message>
        <source>Puzzles or a stage</source>
        <translation>Rätsel oder eine Etappe</translation>
    </message>
    <message>
        <source>An Expert puzzle needs at least three digits.</source>
        <translation>Ein Profirätsel braucht mindestens drei Ziffern.</translation>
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
        <source>So there is nowhere for {symbols} to go. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Für {symbols} bleibt also keine Stelle. Durchstreichen!</translation>
    </message>
    <message>
        <source>But {symbols} cannot be in two places at once. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Aber {symbols} kann nicht an zwei Stellen zugleich stehen. Durchstreichen!</translation>
    </message>
    <message>
        <source>It never earned a Fermi, so each of those places is wrong for {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Nie gab es dafür ein Fermi. Also ist jede dieser Stellen für {symbols} falsch.</translation>
    </message>
    <message>
        <source>The lower row has {symbols} instead of {others}, and as many clues.</source>
        <comment>as in: 4; 3</comment>
        <translation>Die untere Zeile hat {symbols} statt {others} und genauso viele Hinweise.</translation>
    </message>
    <message>
        <source>{others} is in the code, so {symbols} must be in the code too.</source>
        <comment>as in: 3; 4</comment>
        <translation>{others} ist im Code, also muss auch {symbols} im Code sein.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Nur {symbols} kann in beiden Zeilen einen Hinweis bekommen und ist also im Code.</numerusform>
            <numerusform>Nur {symbols} können in beiden Zeilen einen Hinweis bekommen und sind also im Code.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bagels! Nothing in this row is in the code. Cross out {symbols}.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>Bagels! Nichts aus dieser Zeile ist im Code. Streiche {symbols} durch.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} hat ein Bagel bekommen und ist also nicht im Code. Durchstreichen!</numerusform>
            <numerusform>{symbols} haben Bagels bekommen und sind also nicht im Code. Durchstreichen!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Nur {symbols} kann in dieser Zeile einen Hinweis bekommen.</numerusform>
            <numerusform>Nur {symbols} können in dieser Zeile einen Hinweis bekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Also ist {symbols} im Code.</numerusform>
            <numerusform>Also sind {symbols} im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Also ist {symbols} im Code. Pico heißt: an einer anderen Stelle.</numerusform>
            <numerusform>Also sind {symbols} im Code. Pico heißt: an anderen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Also ist {symbols} im Code. Fermi heißt: genau an dieser Stelle.</numerusform>
            <numerusform>Also sind {symbols} im Code. Fermi heißt: genau an diesen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Für das Fermi dieser Zeile ist nur {symbols} übrig. Die Stelle stimmt also.</numerusform>
            <numerusform>Für die Fermis dieser Zeile sind nur {symbols} übrig. Die Stellen stimmen also.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Für {symbols} bleibt kein Hinweis übrig. Durchstreichen!</numerusform>
            <numerusform>Für {symbols} bleibt kein Hinweis übrig. Durchstreichen!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} füllt den ganzen Code. Streiche alle anderen durch.</numerusform>
            <numerusform>{symbols} füllen den ganzen Code. Streiche alle anderen durch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} steht richtig. Das Fermi dieser Zeile ist also schon vergeben.</numerusform>
            <numerusform>{symbols} stehen richtig. Die Fermis dieser Zeile sind also schon vergeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} gehört an eine andere Stelle. Das Pico dieser Zeile ist also schon vergeben.</numerusform>
            <numerusform>{symbols} gehören an andere Stellen. Die Picos dieser Zeile sind also schon vergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} is in the code, and the other places are taken. It goes here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} ist im Code, und die anderen Stellen sind besetzt. Also gehört {symbols} hierhin.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} hat hier ein Fermi bekommen und bleibt also genau dort.</numerusform>
            <numerusform>{symbols} haben hier Fermis bekommen und bleiben also genau dort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} hat hier ein Pico bekommen: im Code, aber woanders.</numerusform>
            <numerusform>{symbols} haben hier Picos bekommen: im Code, aber woanders.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game, the code never starts with {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>In diesem Spiel beginnt der Code nie mit {symbols}.</translation>
    </message>
    <message>
        <source>{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} ist drin. Die anderen Stellen sind besetzt oder dafür mit „Nicht hier“ markiert. Also gehört {symbols} hierher.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Für den Extra-Hinweis dieser Zeile bleibt nur {symbols} übrig. Also ist {symbols} im Code.</numerusform>
            <numerusform>Für die Extra-Hinweise dieser Zeile bleiben nur {symbols} übrig. Also sind sie im Code.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s count what is in the code. So far we know {count:one|two|three|four}: {symbols}.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>Zählen wir, was im Code ist. Bisher kennen wir {count:eins|zwei|drei|vier}: {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Diese Zeile hat einen Hinweis. Also ist eins von {symbols} im Code.</numerusform>
            <numerusform>Diese Zeile hat {count:eins|zwei|drei|vier} Hinweise. Also sind {count:eins|zwei|drei|vier} von {symbols} im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>Der Hinweis dieser Zeile sagt: Auch eins von {symbols} ist drin. Das macht zusammen {total:eins|zwei|drei|vier}.</numerusform>
            <numerusform>Die Hinweise dieser Zeile sagen: Auch {count:eins|zwei|drei|vier} von {symbols} sind drin. Das macht zusammen {total:eins|zwei|drei|vier}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>Außer {others} muss hier noch eins von {symbols} einen Hinweis bekommen. Das macht zusammen {total:eins|zwei|drei|vier}.</numerusform>
            <numerusform>Außer {others} müssen hier noch {count:eins|zwei|drei|vier} von {symbols} Hinweise bekommen. Das macht zusammen {total:eins|zwei|drei|vier}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} bekommt in dieser Zeile ein Fermi und kann also nicht ihr Pico sein.</numerusform>
            <numerusform>{symbols} bekommen in dieser Zeile Fermis und können also nicht ihre Picos sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.</source>
        <comment>as in: 4</comment>
        <translation>Für ein Pico muss {symbols} umziehen, ist aber an jeder anderen freien Stelle mit „Nicht hier“ markiert.</translation>
    </message>
    <message>
        <source>But {symbols} is in the code, and it is marked Not Here in each place left for it!</source>
        <comment>as in: 4</comment>
        <translation>Aber {symbols} ist im Code und an jeder noch möglichen Stelle mit „Nicht hier“ markiert!</translation>
    </message>
    <message>
        <source>This is a tough one! None of my tricks works here.</source>
        <translation>Das ist knifflig! Keiner meiner Tricks hilft hier.</translation>
    </message>
    <message>
        <source>So here is a little help: {symbols} goes here.</source>
        <comment>as in: 4</comment>
        <translation>Darum eine kleine Hilfe: {symbols} gehört hierhin.</translation>
    </message>
    <message>
        <source>You crossed out {symbols}. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Du hast {symbols} durchgestrichen. Prüfen wir das.</translation>
    </message>
    <message>
        <source>You marked that {symbols} is in the code. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Du hast markiert, dass {symbols} im Code ist. Prüfen wir das.</translation>
    </message>
    <message>
        <source>You marked that {symbols} goes in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Du hast markiert, dass {symbols} an diese Stelle gehört. Prüfen wir das.</translation>
    </message>
    <message>
        <source>You marked that {symbols} cannot go in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Du hast markiert, dass {symbols} nicht an diese Stelle kann. Prüfen wir das.</translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Ohne {symbols} im Code könnten die Hinweise dieser Zeile nicht stimmen.</numerusform>
            <numerusform>Ohne {symbols} im Code könnten die Hinweise dieser Zeilen nicht alle stimmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mit {symbols} im Code hätte diese Zeile andere Hinweise.</numerusform>
            <numerusform>Mit {symbols} im Code hätte eine dieser Zeilen andere Hinweise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mit {symbols} an dieser Stelle hätte diese Zeile andere Hinweise.</numerusform>
            <numerusform>Mit {symbols} an dieser Stelle hätte eine dieser Zeilen andere Hinweise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Ohne {symbols} an dieser Stelle hätte diese Zeile andere Hinweise.</numerusform>
            <numerusform>Ohne {symbols} an dieser Stelle hätte eine dieser Zeilen andere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>No code could have that mark on {symbols} and your other marks too.</source>
        <comment>as in: 4</comment>
        <translation>Kein Code passt zu dieser Markierung für {symbols} und auch zu deinen anderen.</translation>
    </message>
    <message>
        <source>So let&apos;s rub out that mark on {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Also radieren wir diese Markierung für {symbols} weg.</translation>
    </message>
    <message>
        <source>With these marks, this row cannot earn its clues!</source>
        <translation>Mit diesen Markierungen kann diese Zeile ihre Hinweise nicht bekommen!</translation>
    </message>
    <message>
        <source>a better guess</source>
        <comment>beside a code, in a review</comment>
        <translation>ein besserer Versuch</translation>
    </message>
    <message>
        <source>Your marks are cleared.</source>
        <translation>Deine Markierungen sind gelöscht.</translation>
    </message>
    <message>
        <source>The count starts afresh.</source>
        <translation>Die Zählung beginnt von vorn.</translation>
    </message>
    <message>
        <source>“{name}…” is too long: a name can have at most {limit} characters.</source>
        <comment>as in: Ana; 40</comment>
        <translation>„{name}…“ ist zu lang: Ein Name darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>{name} has been removed. To bring them back, choose Players in the Game menu.</source>
        <comment>as in: Ana</comment>
        <translation>{name} wurde entfernt. Zum Zurückholen wähle „Spieler“ im Menü „Spiel“.</translation>
    </message>
    <message>
        <source>The record of {name} cannot be read.</source>
        <comment>as in: Ana</comment>
        <translation>Der Spielstand von {name} lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>If you marked only what had to follow, your first pretend mark is wrong.</source>
        <translation>Wenn du nur markiert hast, was folgen musste, ist deine erste Probemarkierung falsch.</translation>
    </message>
    <message>
        <source>To test that, press What If, and then a lit tile.</source>
        <translation>Um das zu testen, drücke „Was wenn“ und dann ein leuchtendes Feld.</translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Zähle die Hinweise von Zeile {rows}</numerusform>
            <numerusform>Zähle die Hinweise der Zeilen {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the keys that are not crossed out</source>
        <translation>Sieh dir die nicht durchgestrichenen Tasten an</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>stop on the path</comment>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>You solved a Hard puzzle alone, and you can say why.</source>
        <translation>Du hast ein schweres Rätsel allein gelöst und kannst sagen, warum.</translation>
    </message>
    <message>
        <source>With no miss, you earn three stars.</source>
        <translation>Ohne Fehler gibt es drei Sterne.</translation>
    </message>
    <message>
        <source>That&apos;s Why</source>
        <translation>Darum</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>How do you know?</source>
        <translation>Woher weißt du das?</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>Bewiesen!</translation>
    </message>
    <message>
        <source>Can&apos;t Tell Yet</source>
        <translation>Noch unklar</translation>
    </message>
    <message>
        <source>Tab moves between the board and the buttons.</source>
        <translation>Tab wechselt zwischen Spielfeld und Schaltflächen.</translation>
    </message>
    <message>
        <source>Good, it broke!</source>
        <comment>a row, by pretending</comment>
        <translation>Gut, es geht nicht auf!</translation>
    </message>
    <message>
        <source>Your mark on {symbols} is true. The reason is what is lit.</source>
        <comment>as in: 4</comment>
        <translation>Deine Markierung für {symbols} stimmt. Der Grund ist das, was leuchtet.</translation>
    </message>
    <message>
        <source>{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} ist ein großer Sprung, da komme ich noch nicht mit. Mach erst einen kleineren Schritt.</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>the players</comment>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>%n Spieler wird hinzugefügt:</numerusform>
            <numerusform>%n Spieler werden hinzugefügt:</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n neues Spiel</numerusform>
            <numerusform>%n neue Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n neuer Stern</numerusform>
            <numerusform>%n neue Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>Angefangenes</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
    <message>
        <source>Whose work is this? Names still to choose: {count}</source>
        <comment>as in: 2</comment>
        <translation>Wem gehört das? Noch zu wählende Namen: {count}</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <comment>as in: Ana</comment>
        <translation>{name} (entfernt)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>{name} is a player already, and is left out. If this is someone else, add an initial.</source>
        <comment>as in: Sam</comment>
        <translation>{name} spielt schon mit und wird ausgelassen. Ist es jemand anderes, ergänze einen Anfangsbuchstaben.</translation>
    </message>
    <message>
        <source>{name}: this player starts afresh. To get the removed one back instead, use Restore.</source>
        <comment>as in: Sam</comment>
        <translation>{name}: Dieser Spieler fängt neu an. Den entfernten bekommst du mit „Zurückholen“ wieder.</translation>
    </message>
    <message>
        <source>Remove {names}? Their latest games could not be saved, and will be lost.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>{names} entfernen? Die letzten Spiele konnten nicht gespeichert werden und gehen verloren.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>%n Spieler entfernt.</numerusform>
            <numerusform>%n Spieler entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their games and stars are kept, until you delete them for good.</source>
        <translation>Ihre Spiele und Sterne bleiben erhalten, bis du sie endgültig löschst.</translation>
    </message>
    <message>
        <source>Removed Players</source>
        <translation>Entfernte Spieler</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>%n Spieler zurückgeholt.</numerusform>
            <numerusform>%n Spieler zurückgeholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all the games and stars of {names}? This cannot be undone.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Alle Spiele und Sterne von {names} löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>%n Spieler gelöscht.</numerusform>
            <numerusform>%n Spieler gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>%n weiteren</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <comment>where a pupil stands</comment>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Sorted by Name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Sorted by Need</source>
        <translation>Nach Bedarf</translation>
    </message>
    <message>
        <source>Sorted by Date</source>
        <translation>Nach Datum</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a table</comment>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of the path</comment>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>%n Spieler braucht Hilfe.</numerusform>
            <numerusform>%n Spieler brauchen Hilfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>Niemand steckt fest.</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>Braucht Hilfe</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Undo Import</source>
        <translation>Import rückgängig</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>{name} is left out.</source>
        <comment>as in: Ana</comment>
        <translation>{name} fehlt darin.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Choose your name.</source>
        <translation>Wähle deinen Namen.</translation>
    </message>
    <message>
        <source>Has not begun</source>
        <translation>Hat noch nicht angefangen</translation>
    </message>
    <message>
        <source>Proved a Hard puzzle</source>
        <translation>Hat ein schweres Rätsel bewiesen</translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>Hat %n Spiel verloren</numerusform>
            <numerusform>Hat alle %n Spiele verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>Hängt bei „{name}“: %n-mal aufgegeben</numerusform>
            <numerusform>Hängt bei „{name}“: %n-mal aufgegeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck on “{name}”: {right} of {count} right</source>
        <comment>as in: Swap; 3 of 10</comment>
        <translation>Hängt bei „{name}“: {right} von {count} richtig</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Vor %n Tag</numerusform>
            <numerusform>Vor %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try</source>
        <comment>puzzles solved</comment>
        <translation>Beim ersten Versuch</translation>
    </message>
    <message>
        <source>With help or retries</source>
        <comment>puzzles solved</comment>
        <translation>Mit Hilfe oder mehreren Versuchen</translation>
    </message>
    <message>
        <source>Given up</source>
        <comment>puzzles</comment>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Won {wins} of {count}</source>
        <comment>games, as in: 3 of 5</comment>
        <translation>{wins} von {count} gewonnen</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>{name} is not a file that Bagels has exported.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} ist keine Datei, die Bagels exportiert hat.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Export it again.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} ist beschädigt oder unvollständig. Exportiere die Datei noch einmal.</translation>
    </message>
    <message>
        <source>{name} is from a newer version of Bagels. Upgrade this one first.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} stammt von einer neueren Version von Bagels. Aktualisiere zuerst diese hier.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} MB.</source>
        <comment>as in: Ana.bagels; 64</comment>
        <translation>{name} ist zu groß: Ein Export fasst höchstens {limit} MB.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>{path} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3</comment>
        <translation>de_DE</translation>
    </message>
    <message>
        <source>Every place is filled. Press Go.</source>
        <translation>Alle Stellen sind besetzt. Drücke „Los“.</translation>
    </message>
    <message>
        <source>Prove It</source>
        <translation>Beweise es</translation>
    </message>
    <message>
        <source>Code-Breaking Game</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Codeknacker-Spiel</translation>
    </message>
    <message>
        <source>Guess the secret code from its clues</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Den Geheimcode anhand der Hinweise erraten</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <comment>in the Windows setup</comment>
        <translation>Desktopverknüpfung</translation>
    </message>
    <message>
        <source>Bagels is open. Close it, then try again.</source>
        <comment>in the Windows setup</comment>
        <translation>Bagels ist geöffnet. Bitte schließen und erneut versuchen.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>NSIS&apos;s name for this language, such as PortugueseBR</comment>
        <translation>German</translation>
    </message>
    <message>
        <source>What about {symbol}?</source>
        <comment>as in: 4</comment>
        <translation>Was ist mit {symbol}?</translation>
    </message>
    <message>
        <source>Give the clues</source>
        <translation>Gib die Hinweise</translation>
    </message>
    <message>
        <source>{others} has this place in the code. So {symbols} must move, and earns a Pico here.</source>
        <comment>as in: 3; 4</comment>
        <translation>Diese Stelle im Code gehört {others}. Also muss {symbols} umziehen und bekommt hier ein Pico.</translation>
    </message>
    <message>
        <source>{symbols} cannot both stay in that place and leave it. So it is not in the code.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} kann nicht zugleich dort bleiben und umziehen. Also ist {symbols} nicht im Code.</translation>
    </message>
    <message>
        <source>The secret code is {code}.</source>
        <comment>as in: 462</comment>
        <translation>Der Geheimcode ist {code}.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <comment>as in: 462</comment>
        <translation>Der Code war {code}.</translation>
    </message>
    <message>
        <source>Lit: {symbols}.</source>
        <comment>as in: 1, 2 and 3</comment>
        <translation>Es leuchtet: {symbols}.</translation>
    </message>
    <message>
        <source>Shall I teach you a trick?</source>
        <translation>Soll ich dir einen Trick zeigen?</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <comment>as in: Guess 2 of 6</comment>
        <translation>Versuch {number} von {limit}</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <comment>as in: row 2</comment>
        <translation>Korrigiere Zeile {row}</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <comment>as in: 462</comment>
        <translation>Ist es {guess}?</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Gefunden in einem Versuch</numerusform>
            <numerusform>Gefunden in {count:eins|zwei|drei|vier|fünf|sechs|sieben|acht} Versuchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Geknackt in einem Versuch</numerusform>
            <numerusform>Geknackt in {count:eins|zwei|drei|vier|fünf|sechs|sieben|acht} Versuchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>Noch ein Code</numerusform>
            <numerusform>Noch {count} Codes</numerusform>
        </translation>
    </message>
    <message>
        <source>Help or retry</source>
        <comment>puzzles solved with either</comment>
        <translation>Mit Hilfe/Irrtum</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Finde den Geheimcode: eine Ziffer.</numerusform>
            <numerusform>Finde den Geheimcode: {count:eins|zwei|drei|vier|fünf|sechs} verschiedene Ziffern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Finde den Geheimcode: ein Emoji.</numerusform>
            <numerusform>Finde den Geheimcode: {count:eins|zwei|drei|vier|fünf|sechs} verschiedene Emojis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Finde den Geheimcode: eine Ziffer.</numerusform>
            <numerusform>Finde den Geheimcode: {count:eins|zwei|drei|vier|fünf|sechs} Ziffern (auch gleiche).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Finde den Geheimcode: ein Emoji.</numerusform>
            <numerusform>Finde den Geheimcode: {count:eins|zwei|drei|vier|fünf|sechs} Emojis (auch gleiche).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Ein Code hat eine Ziffer.</numerusform>
            <numerusform>Ein Code hat {count:eins|zwei|drei|vier|fünf|sechs} verschiedene Ziffern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Ein Code hat ein Emoji.</numerusform>
            <numerusform>Ein Code hat {count:eins|zwei|drei|vier|fünf|sechs} verschiedene Emojis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Ein Code hat eine Ziffer.</numerusform>
            <numerusform>Ein Code hat {count:eins|zwei|drei|vier|fünf|sechs} Ziffern (auch gleiche).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Ein Code hat ein Emoji.</numerusform>
            <numerusform>Ein Code hat {count:eins|zwei|drei|vier|fünf|sechs} Emojis (auch gleiche).</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a code, then press Go to copy the challenge.</source>
        <translation>Gib einen Code ein und drücke Los, um die Herausforderung zu kopieren.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type a code, then press Go.</source>
        <translation>Wer rät, schaut weg. Gib einen Code ein und drücke Los.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>Kein Code ergibt diese Hinweise für den Versuch in Zeile {rows}. Antworte neu oder gib deinen Code ein.</numerusform>
            <numerusform>Kein Code passt zugleich zu den Zeilen {rows}. Wähle eine Zeile und korrigiere sie, oder gib deinen Code ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that my guess earns, then press Go.</source>
        <translation>Gib die Hinweise zu meinem Versuch und drücke Los.</translation>
    </message>
    <message>
        <source>Think of a code.</source>
        <translation>Denk dir einen Code aus.</translation>
    </message>
    <message>
        <source>Type a guess, give the clues that it earned, then press Go.</source>
        <translation>Gib einen Versuch und seine Hinweise ein und drücke Los.</translation>
    </message>
    <message>
        <source>This game counts for {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Dieses Spiel zählt für {name}.</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Das ist der Code vom {day}. Ein nachgeholtes Spiel lässt deine Tagesserie, wie sie ist.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>Noch ein Versuch.</numerusform>
            <numerusform>Noch {count:eins|zwei|drei|vier|fünf|sechs|sieben|acht} Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Probiere dasselbe Rätsel: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Probiere denselben Code: {challenge}</translation>
    </message>
    <message>
        <source>Solved, by difficulty</source>
        <translation>Gelöst, nach Stufe</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} ist drin, und diese Zeile hat kein Pico. Also stimmt die Stelle: {symbols} bleibt.</numerusform>
            <numerusform>{symbols} sind drin, und diese Zeile hat kein Pico. Also stehen sie an den richtigen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} ist auch drin und bekommt also ein Fermi. Die Stelle stimmt: {symbols} bleibt.</numerusform>
            <numerusform>{symbols} sind auch drin und bekommen also die Fermis. Sie stehen an den richtigen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} ist drin, und diese Zeile hat kein Fermi. Also ist die Stelle falsch: {symbols} zieht um.</numerusform>
            <numerusform>{symbols} sind drin, und diese Zeile hat kein Fermi. Also stehen sie an den falschen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} ist auch drin und bekommt also ein Pico. Die Stelle ist falsch: {symbols} zieht um.</numerusform>
            <numerusform>{symbols} sind auch drin und bekommen also die Picos. Sie stehen an den falschen Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Diese Zeile hat kein Fermi. Wenn {symbols} im Code ist, dann also an einer anderen Stelle.</translation>
    </message>
    <message>
        <source>Only Pico is left. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Nur Pico ist übrig. Wenn {symbols} im Code ist, dann also an einer anderen Stelle.</translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Diese Zeile hat kein Pico. Wenn {symbols} im Code ist, dann also genau an dieser Stelle.</numerusform>
            <numerusform>Diese Zeile hat kein Pico. Was von {symbols} im Code ist, muss also an seiner Stelle bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Nur Fermi ist übrig. Wenn {symbols} im Code ist, dann also genau an dieser Stelle.</numerusform>
            <numerusform>Nur Fermi ist übrig. Wenn {symbols} im Code sind, dann also genau an diesen Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} cannot earn a Pico in this row either. So it must stay in this place too.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} kann auch in dieser Zeile kein Pico bekommen und muss also auch an dieser Stelle bleiben.</translation>
    </message>
    <message>
        <source>The code has empty places. These rows try {symbols} in one after the other.</source>
        <comment>as in: 4</comment>
        <translation>Der Code hat leere Stellen. Diese Zeilen testen {symbols} an einer nach der anderen.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} steht auch in dieser Zeile und bekommt also auch hier einen Hinweis.</numerusform>
            <numerusform>{symbols} stehen auch in dieser Zeile und bekommen hier also genauso viele Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>We counted {length:one|two|three|four}, which is the whole code. So the rest are out: {symbols}.</source>
        <comment>as in: three; 4 and 5</comment>
        <translation>Wir haben {length:eins|zwei|drei|vier} gezählt, das ist der ganze Code. Also ist der Rest raus: {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>Wir brauchen noch eins. Außer dem Gezählten bleibt nur {symbols} übrig. Also ist {symbols} drin.</numerusform>
            <numerusform>Wir brauchen noch {count:eins|zwei|drei|vier}. Außer dem Gezählten bleiben nur {symbols} übrig. Also sind sie drin.</numerusform>
        </translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that fits every clue.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Wäre das der Code, bekäme Zeile {row} {instead}, nicht {clues}. Probiere einen Versuch, der zu allen Hinweisen passt.</translation>
    </message>
    <message>
        <source>Your real marks already break this. Stop pretending, and check them.</source>
        <translation>Das geht schon mit deinen echten Markierungen kaputt. Beende die Probe, und prüfe sie.</translation>
    </message>
    <message>
        <source>Too many emoji!</source>
        <translation>Zu viele Emojis!</translation>
    </message>
    <message>
        <source>Too many digits!</source>
        <translation>Zu viele Ziffern!</translation>
    </message>
    <message>
        <source>No place is left for {symbol}!</source>
        <comment>as in: 4</comment>
        <translation>Für {symbol} bleibt keine Stelle!</translation>
    </message>
    <message>
        <source>Choose its tile.</source>
        <translation>Wähle das Feld.</translation>
    </message>
    <message>
        <source>One of these rows has more clues. Both rows have {symbols}, so look at what has changed.</source>
        <comment>as in: 4 and 5</comment>
        <translation>Eine dieser Zeilen hat mehr Hinweise. Beide haben {symbols}. Sieh dir also an, was anders ist.</translation>
    </message>
    <message>
        <source>The other clues hide among {others}. This row has no more clues, so cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Die anderen Hinweise stecken irgendwo in {others}. Mehr hat diese Zeile nicht. Streiche {symbols} durch.</translation>
    </message>
    <message>
        <source>This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, press Go again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Das kann nicht der Code sein: Zeile {row} ergäbe {instead}, nicht {clues}. Willst du es trotzdem spielen, drücke noch einmal Los.</translation>
    </message>
    <message>
        <source>Type it.</source>
        <translation>Tippe es ein.</translation>
    </message>
    <message>
        <source>The key trick was “{name}”.</source>
        <comment>as in: Swap</comment>
        <translation>Der wichtigste Trick war „{name}“.</translation>
    </message>
    <message>
        <source>Press Go!</source>
        <translation>Drücke „Los“!</translation>
    </message>
    <message>
        <source>You can finish it!</source>
        <translation>Den Rest schaffst du!</translation>
    </message>
    <message>
        <source>Type any guess, and press Go.</source>
        <translation>Gib irgendeinen Versuch ein und drücke „Los“.</translation>
    </message>
    <message>
        <source>Press “{button}”</source>
        <comment>as in: In</comment>
        <translation>Drücke „{button}“</translation>
    </message>
    <message>
        <source>Press the lit place</source>
        <translation>Drücke die leuchtende Stelle</translation>
    </message>
    <message>
        <source>Press the lit {symbols}</source>
        <comment>as in: 4 and 5</comment>
        <translation>Drücke, was leuchtet: {symbols}</translation>
    </message>
    <message>
        <source>Open!</source>
        <comment>of a safe</comment>
        <translation>Offen!</translation>
    </message>
    <message>
        <source>Open it together</source>
        <translation>Öffnen wir ihn zusammen</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>Noch {count:einer|zwei|drei} bis zum Preis!</numerusform>
            <numerusform>Noch {count:einer|zwei|drei} bis zum Preis!</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark what you find out. Then type the code.</source>
        <translation>Markiere, was du herausfindest. Gib dann den Code ein.</translation>
    </message>
    <message>
        <source>On to the next safe!</source>
        <translation>Auf zum nächsten Tresor!</translation>
    </message>
    <message>
        <source>Now you try!</source>
        <translation>Jetzt du!</translation>
    </message>
    <message>
        <source>Teamwork!</source>
        <translation>Teamarbeit!</translation>
    </message>
    <message>
        <source>This is tricky. Ask a grown-up to try one with you.</source>
        <translation>Das ist knifflig. Bitte einen Erwachsenen, einen Tresor mit dir zu öffnen.</translation>
    </message>
    <message>
        <source>For gold, open it without Hint.</source>
        <translation>Für Gold musst du ihn ohne Tipp öffnen.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Guter Versuch!</translation>
    </message>
    <message>
        <source>Hide Tools</source>
        <translation>Werkzeuge weg</translation>
    </message>
    <message>
        <source>Cross out and circle digits on the board. That is not help.</source>
        <translation>Streiche Ziffern auf dem Spielfeld durch oder kreise sie ein. Das zählt nicht als Hilfe.</translation>
    </message>
    <message>
        <source>What the marks say</source>
        <translation>Laut den Markierungen</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Add their work to</source>
        <translation>Arbeit hinzufügen zu</translation>
    </message>
    <message>
        <source>Export copies everyone to other computers. Import brings their work back.</source>
        <translation>„Exportieren“ bringt alle auf andere Computer. „Importieren“ holt ihre Arbeit zurück.</translation>
    </message>
    <message>
        <source>New PIN…</source>
        <translation>Neue PIN…</translation>
    </message>
    <message>
        <source>Did not see that {guess} earns {clues}.</source>
        <comment>as in: 147; Pico</comment>
        <translation>Hat nicht gesehen, dass {guess} {clues} ergibt.</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>Der erste Versuch</translation>
    </message>
    <message>
        <source>{guess} could have been the code, and no guess was clearly better.</source>
        <comment>as in: 462</comment>
        <translation>{guess} hätte der Code sein können, und kein Versuch war klar besser.</translation>
    </message>
    <message>
        <source>{guess} could tell you nothing new, and {better} could.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} konnte dir nichts Neues sagen, {better} schon.</translation>
    </message>
    <message>
        <source>With {better} you could be sure to win in time. With {guess} you could not.</source>
        <comment>as in: 057; 462</comment>
        <translation>Mit {better} hättest du sicher rechtzeitig gewonnen. Mit {guess} nicht.</translation>
    </message>
    <message>
        <source>{better} gave you a better chance to win in time than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>Mit {better} war die Chance, rechtzeitig zu gewinnen, größer als mit {guess}.</translation>
    </message>
    <message>
        <source>{better} usually cracks the code sooner than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>{better} knackt den Code meist früher als {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>Du konntest {symbols} schon streichen, also lässt {better} das weg.</numerusform>
            <numerusform>Du konntest {symbols} schon streichen, also lässt {better} sie weg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Du konntest schon wissen, dass {symbols} drin ist. {better} nutzt das.</numerusform>
            <numerusform>Du konntest schon wissen, dass {symbols} drin sind. {better} nutzt das.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Du konntest schon wissen, wohin {symbols} gehört. {better} nutzt das.</numerusform>
            <numerusform>Du konntest schon wissen, wohin {symbols} gehören. {better} nutzt das.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could already tell that {symbols} cannot go there. {better} avoids that.</source>
        <comment>as in: 4 and 5; 542</comment>
        <translation>Du konntest schon wissen: Dort ist kein Platz für {symbols}. {better} vermeidet das.</translation>
    </message>
    <message>
        <source>Chance to win: {chance} with {guess}, and {best_chance} with {best}.</source>
        <comment>as in: 37.5%; 462; 100%; 057</comment>
        <translation>Gewinnchance: {chance} mit {guess} und {best_chance} mit {best}.</translation>
    </message>
    <message>
        <source>Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.</source>
        <comment>as in: 2.00; 462; 1.50; 057</comment>
        <translation>Nötige Versuche im Schnitt: {guesses} mit {guess} und {best_guesses} mit {best}.</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <comment>as in: Answer Fermi</comment>
        <translation>Mit {clue} antworten</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>Ne&amp;ues Spiel</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Rü&amp;ckgängig</translation>
    </message>
    <message>
        <source>Put the brackets on a place of the secret</source>
        <translation>Die Klammern auf eine Stelle im Geheimcode setzen</translation>
    </message>
    <message>
        <source>Marking Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>Alles &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Just a Guess</source>
        <translation>Nur ein &amp;Versuch</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>Read Aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>Lö&amp;sung</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>T&amp;eilen</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>&amp;Diesen Code als Herausforderung kopieren</translation>
    </message>
    <message>
        <source>&amp;Ways to Play</source>
        <translation>&amp;Spielarten</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>&amp;Herausforderung spielen…</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Eigene Regeln…</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>&amp;Fortschritt</translation>
    </message>
    <message>
        <source>Pl&amp;ayers…</source>
        <translation>Sp&amp;ieler…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Arbeitsblätter…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Show Settings Folder</source>
        <translation>&amp;Einstellungsordner zeigen</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>Über &amp;Bagels</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ve&amp;rkleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Close what is open</source>
        <translation>Schließen, was offen ist</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>menu</comment>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <comment>menu</comment>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>&amp;Laufende Spiele</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Ani&amp;mations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Place Values</source>
        <translation>&amp;Stellenwerte</translation>
    </message>
    <message>
        <source>&amp;Read Everything Aloud</source>
        <translation>Alles &amp;vorlesen</translation>
    </message>
    <message>
        <source>The latest games of {names} could not be saved, and will be lost if you close now.</source>
        <comment>as in: of Ana and Bo</comment>
        <translation>Die letzten Spiele von {names} ließen sich nicht speichern und gehen verloren, wenn du jetzt schließt.</translation>
    </message>
    <message>
        <source>What else must be true then? Mark it.</source>
        <translation>Was muss dann noch stimmen? Markiere es.</translation>
    </message>
    <message>
        <source>Make one pretend mark.</source>
        <translation>Setze eine Probemarkierung.</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Schwer</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Eine Ziffer</numerusform>
            <numerusform>{count:Eins|Zwei|Drei|Vier|Fünf|Sechs} verschiedene Ziffern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Ein Emoji</numerusform>
            <numerusform>{count:Eins|Zwei|Drei|Vier|Fünf|Sechs} verschiedene Emojis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Eine Ziffer</numerusform>
            <numerusform>{count:Eins|Zwei|Drei|Vier|Fünf|Sechs} Ziffern (auch gleiche)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Ein Emoji</numerusform>
            <numerusform>{count:Eins|Zwei|Drei|Vier|Fünf|Sechs} Emojis (auch gleiche)</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <comment>as in: 2; 462; Fermi Pico</comment>
        <translation>Zeile {row}: {guess} ergibt {clues}.</translation>
    </message>
    <message>
        <source>Lit in the secret code: {place}.</source>
        <comment>as in: Second</comment>
        <translation>Hervorgehoben im Geheimcode: {place}.</translation>
    </message>
    <message>
        <source>Lit: {symbol}, {place}.</source>
        <comment>as in: Lit: 4, Second.</comment>
        <translation>Hervorgehoben: {symbol}, {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>ein Fermi</numerusform>
            <numerusform>{count:eins|zwei|drei|vier} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>ein Pico</numerusform>
            <numerusform>{count:eins|zwei|drei|vier} Picos</numerusform>
        </translation>
    </message>
    <message>
        <source>Only Ones Left</source>
        <comment>the name of a trick</comment>
        <translation>Was übrig bleibt</translation>
    </message>
    <message>
        <source>All Used Up</source>
        <comment>the name of a trick</comment>
        <translation>Schon vergeben</translation>
    </message>
    <message>
        <source>Stay or Move</source>
        <comment>the name of a trick</comment>
        <translation>Bleiben oder wandern</translation>
    </message>
    <message>
        <source>Last Place</source>
        <comment>the name of a trick</comment>
        <translation>Letzte Stelle</translation>
    </message>
    <message>
        <source>No Room</source>
        <comment>the name of a trick</comment>
        <translation>Kein Platz</translation>
    </message>
    <message>
        <source>Same Spot</source>
        <comment>the name of a trick</comment>
        <translation>Gleiche Stelle</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>the name of a trick</comment>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Count Up</source>
        <comment>the name of a trick</comment>
        <translation>Addieren</translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Finde {length:eins|zwei|drei|vier} verschiedene Ziffern – in einem Versuch.</numerusform>
            <numerusform>Finde {length:eins|zwei|drei|vier} verschiedene Ziffern – in {count:eins|zwei|drei|vier|fünf|sechs|sieben|acht} Versuchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Finde {length:eins|zwei|drei|vier} verschiedene Emojis – in einem Versuch.</numerusform>
            <numerusform>Finde {length:eins|zwei|drei|vier} verschiedene Emojis – in {count:eins|zwei|drei|vier|fünf|sechs|sieben|acht} Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Fortschritt in</translation>
    </message>
    <message>
        <source>Reset this tally</source>
        <translation>Diese Bilanz zurücksetzen</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>Erklär&apos;s mir</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Das üben</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Diese Zeile hat einen Hinweis für ihr einziges Feld.</numerusform>
            <numerusform>Diese Zeile hat {count:eins|zwei|drei|vier} Hinweise, einen für jedes Feld.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>{symbols} ist im Code. Der eine Hinweis dieser Zeile ist also schon vergeben.</numerusform>
            <numerusform>{symbols} sind im Code. Die {count:eins|zwei|drei|vier} Hinweise dieser Zeile sind also schon vergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} would have to move. But the other places are taken, by {others}.</source>
        <comment>as in: 4; 2 and 3</comment>
        <translation>Für ein Pico müsste {symbols} umziehen. Aber die anderen Stellen sind besetzt, von {others}.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Von {symbols} ist eins im Code, und zwar schon an der richtigen Stelle.</numerusform>
            <numerusform>Von {symbols} sind {count:eins|zwei|drei|vier} im Code, und zwar schon an den richtigen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Von {symbols} ist eins im Code, aber an einer anderen Stelle.</numerusform>
            <numerusform>Von {symbols} sind {count:eins|zwei|drei|vier} im Code, aber an anderen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Von {symbols} ist eins im Code.</numerusform>
            <numerusform>Von {symbols} sind {count:eins|zwei|drei|vier} im Code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Nur eins davon steht schon an der richtigen Stelle.</numerusform>
            <numerusform>Nur {count:eins|zwei|drei|vier} davon stehen schon an den richtigen Stellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Nur dieser Code passt zu allen Hinweisen.</numerusform>
            <numerusform>Nur diese {count:eins|zwei|drei|vier|fünf|sechs} Codes passen zu allen Hinweisen. Einer davon ist der Geheimcode.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} ist im Code, an derselben Stelle. Das gibt ein Fermi.</numerusform>
            <numerusform>{symbols} sind im Code, an denselben Stellen. Das gibt je ein Fermi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} ist im Code, aber an anderer Stelle. Das gibt ein Pico.</numerusform>
            <numerusform>{symbols} sind im Code, aber an anderen Stellen. Das gibt je ein Pico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} ist nicht im Code und bekommt nichts.</numerusform>
            <numerusform>{symbols} sind nicht im Code und bekommen nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in this row is in the code. That is called Bagels.</source>
        <translation>Nichts aus dieser Zeile ist im Code. Das heißt Bagels.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <comment>as in: 462; 2</comment>
        <translation>{guess} hast du schon in Zeile {row} versucht. Gib einen anderen Versuch ein.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <comment>as in: 4</comment>
        <translation>Bei diesen Regeln beginnt kein Code und kein Versuch mit {symbol}.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. This is a new game.</source>
        <comment>as in: 462</comment>
        <translation>Du hast das letzte Spiel aufgegeben. Sein Code war {code}. Dies ist ein neues Spiel.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. Back to solo play.</source>
        <comment>as in: 462</comment>
        <translation>Du hast das letzte Spiel aufgegeben. Sein Code war {code}. Zurück im Solospiel.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count:one|two|three|four|five|six}.</source>
        <translation>Diese Antwort ist unmöglich: Bei nur zehn Symbolen haben der Versuch und dein Code mindestens {count:eins|zwei|drei|vier|fünf|sechs} gemeinsam.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>{guess} ist zu lang: Bei diesen Regeln hat ein Code %n Stelle.</numerusform>
            <numerusform>{guess} ist zu lang: Bei diesen Regeln hat ein Code %n Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <comment>as in: 462</comment>
        <translation>{guess} enthält ein Symbol doppelt, und bei diesen Regeln sind Wiederholungen nicht erlaubt.</translation>
    </message>
    <message>
        <source>would earn more clues than these</source>
        <comment>under a row</comment>
        <translation>ergäbe mehr Hinweise als diese</translation>
    </message>
    <message>
        <source>cannot earn these clues</source>
        <comment>under a row</comment>
        <translation>kann diese Hinweise nicht bekommen</translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>Du hast einen Stern verdient.</numerusform>
            <numerusform>Du hast {count:eins|zwei|drei} Sterne verdient.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Du hast beim Tagescode vom {day} gewonnen. Das Spiel steht nicht im Verlauf.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Du hast beim Tagescode vom {day} verloren. Das Spiel steht nicht im Verlauf.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>{challenge} ist kopiert. Schicke das jemandem zum Einfügen in Bagels.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <comment>as in: 2</comment>
        <translation>Der Herausforderungscode ist unvollständig. Fehlende Zeichen: {count}.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <comment>as in: 200</comment>
        <translation>Der Text hat über {limit} Zeichen. Füge nur den Herausforderungscode ein.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <comment>as in: a path</comment>
        <translation>Dein Spielstand liegt in {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <comment>as in: 200</comment>
        <translation>Bei diesen Regeln gibt es keinen Trainer: Sie erlauben mehr als {limit} Codes, zu viele zum Durchsuchen.</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Bagels kann in {folder} nicht speichern: {cause}. Du kannst weiterspielen; alles wird gespeichert, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <comment>as in: a path</comment>
        <translation>Der Verlauf war beschädigt, daher beginnt ein neuer. Deine Bilanz ist sicher. Die beschädigte Datei liegt unter {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <comment>as in: a path</comment>
        <translation>{path} stammt von einer neueren Version von Bagels und bleibt unverändert. Deine Bilanz wird weiter gespeichert.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Der Verlauf in {path} ist gerade nicht nutzbar: {cause}. Deine Bilanz wird weiter gespeichert, und deine Spiele werden später nachgetragen.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Den Namen {name} gibt es schon.</translation>
    </message>
    <message>
        <source>The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that player, or save the file again as UTF-8.</source>
        <comment>as in: a path</comment>
        <translation>Der Name in {path} ist nicht lesbar, weil die Datei nicht als UTF-8 gespeichert ist. Benenne diesen Spieler um oder speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>{name} has been added as a new player.</source>
        <comment>as in: Ana</comment>
        <translation>{name} wurde neu als Spieler angelegt.</translation>
    </message>
    <message>
        <source>There can be at most {limit} players. Remove one first.</source>
        <comment>as in: 200</comment>
        <translation>Es sind höchstens {limit} Spieler möglich. Entferne zuerst einen.</translation>
    </message>
    <message>
        <source>The players could not be changed: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Die Spieler konnten nicht geändert werden: {cause}.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <comment>as in: a path</comment>
        <translation>Gespeichert als {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>{path} konnte nicht geschrieben werden: {cause}. Wähle einen anderen Ort.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <comment>as in: a path</comment>
        <translation>Etwas ist schiefgegangen, aber dein Spielstand ist sicher. Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>What If</source>
        <comment>the name of a trick</comment>
        <translation>Was wenn</translation>
    </message>
    <message>
        <source>The Clues</source>
        <translation>Die Hinweise</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>Give every clue, then press Go.</source>
        <translation>Gib alle Hinweise und drücke dann Los.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as the player chosen</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>Dieser Spielstand ist nicht lesbar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>Stern</numerusform>
            <numerusform>Sterne</numerusform>
        </translation>
    </message>
</context>
</TS>
