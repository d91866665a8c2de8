<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name></name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the coach&apos;s guess in the row. The game is marked as helped: a win still counts, but does not add to your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or mask the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct a row yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols may &amp;repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Length:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clues:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Symbols:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guesses:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pico: a digit is in the code, but in another place. Here, 3 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fermi: a digit is in its right place. Fermis always come first, so the order of the clues gives no place away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer hides three different digits; the first may be 0. You have six guesses, and each earns clues. Suppose that the code is 123:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets mark where the next digit goes. Type or click three digits, then press Go. New Game in the middle of a game counts as a loss; closing the window does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note a digit: ruled out, in the code, unmarked (or right-click it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read earlier rows, or pick one to correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer Fermi, Pico or Bagels when you lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Game menu has other rules, a daily code, challenges to send, and games in which a friend leads or the computer guesses. Each keeps its own tally, and switching sets a game aside at no cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint shows the coach&apos;s guess and its reason. A helped win counts, but does not add to your streak. After a game, Review shows what each guess achieved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste the challenge code, or the whole message:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins by number of guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helped wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? A backup is kept in the settings folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset. The backup is {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was reset, because no backup could be written: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean guesses in a win: {mean}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play: {mean}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Un&amp;finished Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Assist (marks games as helped)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Before &amp;Giving Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set a Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Settings Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of winning after each guess. An outline shows the best guess&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review is open. Down reads each guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one code is left, so {guess} is sure to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} could be the one, leaves {worst} at worst, and {outlook}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins more often than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins sooner on average than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but tells them apart better: it leaves {worst} at worst, and {outlook}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best play is sure to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the chance of winning is {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{guess} cracked it, with {before} code(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} left {after} of {before} code(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of winning: {chance}; with {best} it was {best_chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of winning: {chance}, and no guess did better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is where the sure win slipped away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It could not be the code, given the clues in row(s) {rows}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A lucky clue!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unlucky clue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Friend Leads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You Lead, the Computer Guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} emoji(s) that may repeat</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different emoji(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} digit(s) that may repeat</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different digit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill every place first: there is still an X in the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Change it, then press Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be the code: {guess} in row {row} would not have earned {clues}. Press Go again to play it anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave up that game. The code was {code}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to solo play. Type a guess, then press Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is unavailable under those rules: they allow more than {limit} codes, too many to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about {percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} guess(es) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You have just seen this code, so the game is not tallied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{kind}. Type them, then press Go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Type {kind}, then press Go to copy the challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the guesser looks away, type {kind}, then press Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think of {kind}. Give the clues that my guess earns, then press Go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I ran out of guesses. Press New Game to play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a new daily code every day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press New Game to play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this game. It counts as a loss, and ends your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this game. It counts nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apple,fish,moon,star,car,key,cactus,guitar,butterfly,house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{count} Fermi(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} Pico(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
