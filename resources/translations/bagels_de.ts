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
        <source>Put the coach&apos;s guess in the row. The game is marked as helped: a win still counts, but does not add to your streak.</source>
        <translation>Setzt den Vorschlag des Trainers in die Zeile. Das Spiel gilt dann als unterstützt: Ein Sieg zählt, verlängert aber deine Serie nicht.</translation>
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
        <source>Back</source>
        <translation>Zurück</translation>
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
        <translation>Widersprechen sich Antworten, tippe deinen Code ein, um die falsche zu finden</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>Mein Code</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Über Bagels</translation>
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
        <source>Symbols may &amp;repeat</source>
        <translation>Symbole dürfen sich &amp;wiederholen</translation>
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
        <source>&amp;Length:</source>
        <translation>&amp;Länge:</translation>
    </message>
    <message>
        <source>&amp;Clues:</source>
        <translation>&amp;Hinweise:</translation>
    </message>
    <message>
        <source>&amp;Symbols:</source>
        <translation>&amp;Symbole:</translation>
    </message>
    <message>
        <source>&amp;Guesses:</source>
        <translation>&amp;Versuche:</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels: Keine Ziffer kommt im Code vor.</translation>
    </message>
    <message>
        <source>Pico: a digit is in the code, but in another place. Here, 3 and 1.</source>
        <translation>Pico: Eine Ziffer kommt im Code vor, aber an anderer Stelle. Hier 3 und 1.</translation>
    </message>
    <message>
        <source>Fermi: a digit is in its right place. Fermis always come first, so the order of the clues gives no place away.</source>
        <translation>Fermi: Eine Ziffer steht an der richtigen Stelle. Fermis stehen immer vorn, die Reihenfolge der Hinweise verrät also keine Stelle.</translation>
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
        <source>The computer hides three different digits; the first may be 0. You have six guesses, and each earns clues. Suppose that the code is 123:</source>
        <translation>Der Computer versteckt drei verschiedene Ziffern; die erste darf 0 sein. Du hast sechs Versuche, und jeder bringt Hinweise. Angenommen, der Code ist 123:</translation>
    </message>
    <message>
        <source>The brackets mark where the next digit goes. Type or click three digits, then press Go. New Game in the middle of a game counts as a loss; closing the window does not.</source>
        <translation>Die Klammern zeigen, wohin die nächste Ziffer kommt. Tippe oder klicke drei Ziffern und drücke Los. „Neues Spiel“ zählt mitten im Spiel als Niederlage, das Schließen des Fensters nicht.</translation>
    </message>
    <message>
        <source>Typing a digit that is already in the row takes it out again.</source>
        <translation>Gibst du eine Ziffer ein, die schon in der Zeile steht, wird sie wieder entfernt.</translation>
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
        <source>Note a digit: ruled out, in the code, unmarked (or right-click it)</source>
        <translation>Ziffer markieren: ausgeschlossen, im Code, unmarkiert (oder Rechtsklick)</translation>
    </message>
    <message>
        <source>Read earlier rows, or pick one to correct</source>
        <translation>Frühere Zeilen lesen oder eine zum Korrigieren wählen</translation>
    </message>
    <message>
        <source>Answer Fermi, Pico or Bagels when you lead</source>
        <translation>Fermi, Pico oder Bagels antworten, wenn du leitest</translation>
    </message>
    <message>
        <source>The Game menu has other rules, a daily code, challenges to send, and games in which a friend leads or the computer guesses. Each keeps its own tally, and switching sets a game aside at no cost.</source>
        <translation>Im Menü „Spiel“ gibt es andere Regeln, einen Tagescode, Herausforderungen zum Verschicken und Spiele, in denen jemand anderes leitet oder der Computer rät. Jede Art hat ihre eigene Bilanz, und ein Wechsel legt das Spiel ohne Nachteil beiseite.</translation>
    </message>
    <message>
        <source>Hint shows the coach&apos;s guess and its reason. A helped win counts, but does not add to your streak. After a game, Review shows what each guess achieved.</source>
        <translation>„Tipp“ zeigt den Vorschlag des Trainers und den Grund dafür. Ein unterstützter Sieg zählt, verlängert aber deine Serie nicht. Nach dem Spiel zeigt „Analyse“, was jeder Versuch gebracht hat.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Weitere Spielarten</translation>
    </message>
    <message>
        <source>In Beginner, each place gets its own clue, in order.</source>
        <translation>Bei „Einsteiger“ bekommt jede Stelle der Reihe nach ihren eigenen Hinweis.</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Herausforderung spielen</translation>
    </message>
    <message>
        <source>&amp;Paste the challenge code, or the whole message:</source>
        <translation>&amp;Füge den Herausforderungscode oder die ganze Nachricht ein:</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Mode and rules</source>
        <translation>Modus und Regeln</translation>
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
        <source>Helped wins</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n Sieg mit Versuch {number}.</numerusform>
            <numerusform>%n Siege mit Versuch {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? A backup is kept in the settings folder.</source>
        <translation>Statistik von „{name}“ zurücksetzen? Im Einstellungsordner bleibt eine Sicherung.</translation>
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
        <translation>Deine Siege brauchten im Mittel {mean} Versuche.</translation>
    </message>
    <message>
        <source>Perfect play takes {mean} guesses on average.</source>
        <translation>Perfektes Spiel braucht im Mittel {mean} Versuche.</translation>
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
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Eigene Regeln…</translation>
    </message>
    <message>
        <source>Un&amp;finished Games</source>
        <translation>&amp;Laufende Spiele</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Ergebnis &amp;kopieren</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Statistik…</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Assist (marks games as helped)</source>
        <translation>&amp;Assistent (Spiele gelten als unterstützt)</translation>
    </message>
    <message>
        <source>Ask Before &amp;Giving Up</source>
        <translation>Vor dem Aufgeben &amp;fragen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>Herausforderung &amp;spielen…</translation>
    </message>
    <message>
        <source>&amp;Set a Challenge</source>
        <translation>Herausforderung &amp;erstellen</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>Diesen Code als Herausforderung &amp;kopieren</translation>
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
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>Show &amp;Settings Folder</source>
        <translation>&amp;Einstellungsordner zeigen</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>Über &amp;Bagels</translation>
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
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Diese Antwort ist fraglich.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Zeile {number}: {text}</translation>
    </message>
    <message>
        <source>Only one code is left, so {guess} is sure to win.</source>
        <translation>Nur ein Code ist übrig, also gewinnt {guess} sicher.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} could be the one, leaves {worst} at worst, and {outlook}.</source>
        <translation>{possible} Codes sind übrig; {guess} könnte der richtige sein, lässt höchstens {worst} übrig, und {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins more often than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation>{possible} Codes sind übrig; {guess} kann nicht der Code sein, gewinnt aber öfter als jeder mögliche: Er lässt höchstens {worst} übrig, und {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins sooner on average than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation>{possible} Codes sind übrig; {guess} kann nicht der Code sein, gewinnt aber im Mittel früher als jeder mögliche: Er lässt höchstens {worst} übrig, und {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but tells them apart better: it leaves {worst} at worst, and {outlook}.</source>
        <translation>{possible} Codes sind übrig; {guess} kann nicht der Code sein, trennt sie aber besser: Er lässt höchstens {worst} übrig, und {outlook}.</translation>
    </message>
    <message>
        <source>with best play you are sure to win</source>
        <translation>bei bestem Spiel gewinnst du sicher</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}; the coach would have played {best}.</source>
        <translation>Gewinnchance: {chance}; der Trainer hätte {best} gespielt.</translation>
    </message>
    <message>
        <source>the chance of winning is {chance}</source>
        <translation>die Gewinnchance beträgt {chance}</translation>
    </message>
    <message numerus="yes">
        <source>{guess} cracked it: one of {before} code(s) left.</source>
        <translation>
            <numerusform>{guess} war es: der einzige noch mögliche Code.</numerusform>
            <numerusform>{guess} war es: einer von {before} möglichen Codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} left {after} of {before} code(s).</source>
        <translation>
            <numerusform>{guess} verfehlte den einzigen möglichen Code.</numerusform>
            <numerusform>{guess} ließ {after} von {before} Codes übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of winning: {chance}; with {best} it was {best_chance}.</source>
        <translation>Gewinnchance: {chance}; mit {best} wären es {best_chance} gewesen.</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}. Well chosen.</source>
        <translation>Gewinnchance: {chance}. Gut gewählt.</translation>
    </message>
    <message>
        <source>This is where the sure win slipped away.</source>
        <translation>Hier ist der sichere Sieg entglitten.</translation>
    </message>
    <message numerus="yes">
        <source>It could not be the code, given the clues in row(s) {rows}.</source>
        <translation>
            <numerusform>Nach den Hinweisen in Zeile {rows} konnte das nicht der Code sein.</numerusform>
            <numerusform>Nach den Hinweisen in den Zeilen {rows} konnte das nicht der Code sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lucky clue!</source>
        <translation>Glück beim Hinweis!</translation>
    </message>
    <message>
        <source>An unlucky clue.</source>
        <translation>Pech beim Hinweis.</translation>
    </message>
    <message>
        <source>An average clue.</source>
        <translation>Ein durchschnittlicher Hinweis.</translation>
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
        <source>A Friend Leads</source>
        <translation>Jemand anderes leitet</translation>
    </message>
    <message>
        <source>You Lead, the Computer Guesses</source>
        <translation>Du leitest, der Computer rät</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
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
        <source>Fill every place first: there is still an X in the row.</source>
        <translation>Fülle erst alle Stellen: In der Zeile steht noch ein X.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Change it, then press Go.</source>
        <translation>{guess} hast du schon in Zeile {row} versucht. Ändere etwas und drücke Los.</translation>
    </message>
    <message>
        <source>This cannot be the code: {guess} in row {row} would not have earned {clues}. Press Go again to play it anyway.</source>
        <translation>Das kann nicht der Code sein: {guess} in Zeile {row} hätte nicht {clues} ergeben. Drücke noch einmal Los, um es trotzdem zu spielen.</translation>
    </message>
    <message>
        <source>You gave up that game. The code was {code}.</source>
        <translation>Du hast das Spiel aufgegeben. Der Code war {code}.</translation>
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
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>Der Trainer hat unerwartet aufgehört. Bitte versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <translation>Zeile {row}: {guess} ergibt {clues}.</translation>
    </message>
    <message>
        <source>one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty</source>
        <translation>eins,zwei,drei,vier,fünf,sechs,sieben,acht,neun,zehn,elf,zwölf,dreizehn,vierzehn,fünfzehn,sechzehn,siebzehn,achtzehn,neunzehn,zwanzig</translation>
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
        <source>about {percent}</source>
        <translation>etwa {percent}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <translation>Versuche denselben Code: {challenge}</translation>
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
    <message numerus="yes">
        <source>{count} guess(es) left.</source>
        <translation>
            <numerusform>Noch ein Versuch.</numerusform>
            <numerusform>Noch {count} Versuche.</numerusform>
        </translation>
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
        <source>Is it {guess}?</source>
        <translation>Ist es {guess}?</translation>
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
        <translation>Du schlägst den Computer</translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Keine Versuche mehr</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Du hast aufgegeben</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Trainer überlegt…</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>Der Code ist versteckt: Jetzt wird geraten.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>Jede Stelle bekommt der Reihe nach ihren eigenen Hinweis.</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left.</source>
        <translation>
            <numerusform>Noch {count} Code möglich.</numerusform>
            <numerusform>Noch {count} Codes möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have just seen this code, so the game is not tallied.</source>
        <translation>Du hast diesen Code eben gesehen, daher wird das Spiel nicht gewertet.</translation>
    </message>
    <message numerus="yes">
        <source>{kind}. Type them, then press Go.</source>
        <translation>
            <numerusform>{kind}. Eingeben, dann Los drücken.</numerusform>
            <numerusform>{kind}. Gib sie ein und drücke Los.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type {kind}, then press Go to copy the challenge.</source>
        <translation>Gib {kind} ein und drücke Los, um die Herausforderung zu kopieren.</translation>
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
        <translation>Denke dir {kind} aus. Gib die Hinweise zu meinem Versuch und drücke Los.</translation>
    </message>
    <message>
        <source>I ran out of guesses. Press New Game to play again.</source>
        <translation>Ich habe keine Versuche mehr. Weiter geht es mit „Neues Spiel“.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>Der Code war {code}.</translation>
    </message>
    <message>
        <source>A helped win leaves your streak as it was.</source>
        <translation>Ein Sieg mit Hilfe ändert deine Serie nicht.</translation>
    </message>
    <message>
        <source>There is a new daily code every day.</source>
        <translation>Jeden Tag gibt es einen neuen Tagescode.</translation>
    </message>
    <message>
        <source>New Game returns to solo play.</source>
        <translation>„Neues Spiel“ führt zurück zum Solospiel.</translation>
    </message>
    <message>
        <source>Press New Game to play again.</source>
        <translation>Weiter geht es mit „Neues Spiel“.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Das zählt als Niederlage.</translation>
    </message>
    <message>
        <source>It counts nothing.</source>
        <translation>Es wird nicht gewertet.</translation>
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
        <source>apple,fish,moon,star,car,key,cactus,guitar,butterfly,house</source>
        <translation>Apfel,Fisch,Mond,Stern,Auto,Schlüssel,Kaktus,Gitarre,Schmetterling,Haus</translation>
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
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <translation>Bagels kann in {folder} nicht speichern: {cause}. Du kannst weiterspielen; alles wird gespeichert, sobald es wieder geht.</translation>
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
        <source>Chance of winning (outline: best guess)</source>
        <translation>Gewinnchance (Umriss: bester Versuch)</translation>
    </message>
</context>
</TS>
