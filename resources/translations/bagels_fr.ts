<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation>Essais et indices</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>The game is marked as helped: a win counts, but does not add to your streak.</source>
        <translation>La partie compte comme jouée avec aide&#xa0;: une victoire compte, mais n’allonge pas votre série.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Retirer la ligne</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Ligne précédente</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Ligne suivante</translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation>Voir ce que chaque essai a apporté</translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation>Si des réponses se contredisent, tapez votre code pour voir laquelle est fausse</translation>
    </message>
    <message>
        <source>Press the coloured button</source>
        <translation>Appuyer sur le bouton en couleur</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Taper</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>Mon code</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Put the coach&apos;s own guess in the row.</source>
        <translation>Mettre l’essai du coach dans la ligne.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to what the coach said before</comment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>what the coach has to say</comment>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>Fermer l’analyse</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>Copier le résultat pour le coller dans un message</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>Aller ailleurs</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties précédentes</translation>
    </message>
    <message>
        <source>All Players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>À propos de Bagels</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La fenêtre</translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation>Pico Fermi Bagels, le jeu du code secret.</translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation>Visite nº {number}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt {version} et PySide6 sous LGPL.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>Règles personnalisées</translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation>Comptés, comme en Classique</translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation>Un par position, dans l’ordre</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Émojis</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>You have six guesses to find three different digits.</source>
        <translation>Vous avez six essais pour trouver trois chiffres différents.</translation>
    </message>
    <message>
        <source>Suppose that the code is 123.</source>
        <translation>Supposons que le code soit 123.</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels&#xa0;: aucun chiffre n’est dans le code.</translation>
    </message>
    <message>
        <source>Pico: right digit, wrong place (3 and 1).</source>
        <translation>Pico&#xa0;: bon chiffre, mauvaise position (3 et 1).</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. The order of the clues does not say which.</source>
        <translation>Fermi&#xa0;: bon chiffre, bonne position. L’ordre des indices ne dit pas lequel.</translation>
    </message>
    <message>
        <source>Type or click three digits, then press Go. The code may start with 0.</source>
        <translation>Tapez ou cliquez trois chiffres, puis Valider. Le code peut commencer par 0.</translation>
    </message>
    <message>
        <source>Stuck? Hint asks you a question, and then shows you a trick.</source>
        <translation>Un blocage&#xa0;? Conseil pose une question, puis montre une astuce.</translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation>Trois Fermis, c’est gagné.</translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation>Trouvez le code</translation>
    </message>
    <message>
        <source>Getting help</source>
        <translation>Se faire aider</translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation>Taper un chiffre</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation>Actionner le bouton à côté de «&#xa0;Nouvelle partie&#xa0;»</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Relever un défi</translation>
    </message>
    <message>
        <source>Paste the challenge code, or the whole message:</source>
        <translation>Collez le code du défi, ou tout le message&#xa0;:</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n victoire à l’essai {number}.</numerusform>
            <numerusform>%n victoires à l’essai {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>Trouvé par l’ordinateur en %n essai</numerusform>
            <numerusform>Trouvé par l’ordinateur en %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer missed it</source>
        <translation>Manqué par l’ordinateur</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>Gagnée en %n essai</numerusform>
            <numerusform>Gagnée en %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Dailies · {month} {year}</source>
        <comment>as in: Dailies · March 2027</comment>
        <translation>Codes du jour · {month} {year}</translation>
    </message>
    <message>
        <source>{day}: under way.</source>
        <translation>{day}&#xa0;: en cours.</translation>
    </message>
    <message>
        <source>{day}: today, still to play.</source>
        <translation>{day}&#xa0;: aujourd’hui, encore à jouer.</translation>
    </message>
    <message>
        <source>{day}: missed. You can still play it.</source>
        <translation>{day}&#xa0;: manqué, encore jouable.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Réinitialiser…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>share of games</comment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the longest streak</comment>
        <translation>Record</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>%n victoire avec aide.</numerusform>
            <numerusform>%n victoires avec aide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>%n partie jouée en retard.</numerusform>
            <numerusform>%n parties jouées en retard.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by guesses</source>
        <translation>Victoires par essais</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Vos victoires ont demandé {mean} essais en moyenne.</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by guesses</source>
        <translation>Victoires de l’ordinateur</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>L’ordinateur a gagné en {mean} essais en moyenne.</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>Pas encore de victoire.</translation>
    </message>
    <message>
        <source>streak {streak}, best {best}</source>
        <comment>as in: Easy Puzzle: streak 2, best 5</comment>
        <translation>série {streak}, record {best}</translation>
    </message>
    <message>
        <source>Finish a game without help to start this line.</source>
        <translation>Terminez une partie sans aide pour commencer cette courbe.</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>Votre dernière partie sans aide.</numerusform>
            <numerusform>Vos %n dernières parties sans aide.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the tally of “{name}”?</source>
        <translation>Réinitialiser les scores de «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation>touche {digit}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqués</translation>
    </message>
    <message>
        <source>Give up this game? Your answers will be lost.</source>
        <translation>Abandonner cette partie&#xa0;? Vos réponses seront perdues.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again?</source>
        <translation>Retirer toutes les lignes et recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Tout retirer</translation>
    </message>
    <message>
        <source>Give up this puzzle, and see its solution?</source>
        <translation>Abandonner cette énigme et voir sa solution&#xa0;?</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again.</source>
        <translation>Retirer toutes les lignes et recommencer.</translation>
    </message>
    <message>
        <source>It changes no tally.</source>
        <translation>Elle ne compte pas.</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Cette réponse est en cause.</translation>
    </message>
    <message>
        <source>Time for a guess</source>
        <translation>Place à un essai</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Yes! And there is more to find.</source>
        <translation>Oui&#xa0;! Et il y a encore à trouver.</translation>
    </message>
    <message>
        <source>Yes, you used a trick!</source>
        <translation>Oui, vous avez utilisé une astuce&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, the clues do prove that.</source>
        <translation>Oui, les indices le prouvent.</translation>
    </message>
    <message>
        <source>Only one code fits the clues, so {guess} is sure to win.</source>
        <comment>as in: 462</comment>
        <translation>Un seul code convient aux indices&#xa0;: {guess} gagne à coup sûr.</translation>
    </message>
    <message>
        <source>Next shows what the clues prove, a step at a time.</source>
        <translation>Suite montre, pas à pas, ce que prouvent les indices.</translation>
    </message>
    <message>
        <source>Only one code fits, and Hint tells which.</source>
        <translation>Un seul code convient, et Conseil dit lequel.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}.</source>
        <comment>as in: 462</comment>
        <translation>Le meilleur essai est maintenant {guess}.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Ligne {number}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>Vous l&apos;avez trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>You won! Now, one guess to learn from</source>
        <translation>Gagné&#xa0;! Et un essai pour apprendre</translation>
    </message>
    <message>
        <source>One guess to learn from</source>
        <translation>Un essai pour apprendre</translation>
    </message>
    <message>
        <source>You chose well. This was your best guess</source>
        <translation>De bons choix. Voici votre meilleur essai</translation>
    </message>
    <message>
        <source>Well played! This was your best guess</source>
        <translation>Bien joué&#xa0;! Voici votre meilleur essai</translation>
    </message>
    <message>
        <source>Only one code was left, and you found it.</source>
        <translation>Il ne restait qu&apos;un code, et vous l&apos;avez trouvé.</translation>
    </message>
    <message>
        <source>{guess} fitted every clue, and it was the one.</source>
        <comment>as in: 462</comment>
        <translation>{guess} convenait à tous les indices, et c&apos;était le bon.</translation>
    </message>
    <message>
        <source>{guess} is as good a start as any.</source>
        <comment>as in: 462</comment>
        <translation>{guess} est un début aussi bon qu&apos;un autre.</translation>
    </message>
    <message>
        <source>{guess} could not win, but it was a fine test.</source>
        <comment>as in: 462</comment>
        <translation>{guess} ne pouvait pas gagner, mais c&apos;était un bon test.</translation>
    </message>
    <message>
        <source>Only one code was left. It was {better}.</source>
        <comment>as in: 462</comment>
        <translation>Il ne restait qu&apos;un code. C&apos;était {better}.</translation>
    </message>
    <message>
        <source>A last guess should fit every clue, as {better} does.</source>
        <comment>as in: 462</comment>
        <translation>Le dernier essai doit convenir à tous les indices, comme {better}.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>Aucun code ne convient à la ligne {rows}. Choisissez-la, puis corrigez-la ou retirez-la.</numerusform>
            <numerusform>Aucun code ne convient aux lignes {rows}. Choisissez une ligne, puis corrigez-la ou retirez-la.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>Il n’y a plus de place pour d’autres lignes. Choisissez-en une pour la corriger ou la retirer.</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>Système</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Two Digits</source>
        <translation>Deux chiffres</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation>Quatre chiffres</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Code du jour</translation>
    </message>
    <message>
        <source>Past Daily</source>
        <translation>Code d’un jour passé</translation>
    </message>
    <message>
        <source>Easy Puzzle</source>
        <translation>Énigme facile</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium Puzzle</source>
        <translation>Énigme moyenne</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard Puzzle</source>
        <translation>Énigme difficile</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>Lancer un défi</translation>
    </message>
    <message>
        <source>Strict: guesses must fit the clues</source>
        <translation>Strict&#xa0;: les essais doivent convenir</translation>
    </message>
    <message>
        <source>strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>strict</translation>
    </message>
    <message>
        <source>no leading zero</source>
        <translation>sans zéro initial</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Joueur 1</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>Strict</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Symbols may repeat</source>
        <translation>Les symboles peuvent se répéter</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>The code may start with 0</source>
        <translation>Le code peut commencer par 0</translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation>indices par position</translation>
    </message>
    <message>
        <source>Back to solo play.</source>
        <translation>Retour en solo.</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>Tapez un essai, puis validez.</translation>
    </message>
    <message>
        <source>Fill every place first: the row still has a blank.</source>
        <translation>Remplissez d’abord toutes les positions&#xa0;: il en reste une vide.</translation>
    </message>
    <message>
        <source>That is already in the row. Nothing may be used twice.</source>
        <translation>C’est déjà dans la ligne. Rien ne peut servir deux fois.</translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>Répondez d’abord&#xa0;: Fermi, Pico ou Bagels.</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>Donnez d’abord un indice par position.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>Cette réponse est impossible&#xa0;: si toutes les autres positions sont justes, un Pico n’a nulle part où aller.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>Corrigé.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>Ce texte ne contient aucun code de défi. Un code commence par BGL.</translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation>Ce code de défi contient une faute de frappe. Comparez-le à celui que vous avez reçu.</translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation>Ce défi demande une version plus récente de Bagels.</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Résultat copié. Il montre les indices, mais ni vos essais ni le code.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fiches</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variée</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Digits in a code</source>
        <translation>Chiffres par code</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>{path} is there already. Replace it?</source>
        <translation>{path} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>Le coach s’est arrêté de façon inattendue. Veuillez réessayer.</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Enregistrer la fiche</translation>
    </message>
    <message>
        <source>Bagels worksheet</source>
        <translation>Fiche Bagels</translation>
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
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>yyyy MMMM d</source>
        <comment>date format, where the year comes first</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>résolue</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>non résolue</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>Which emoji can you cross out?</source>
        <translation>Quel émoji pouvez-vous barrer&#xa0;?</translation>
    </message>
    <message>
        <source>Which emoji must be in the code?</source>
        <translation>Quel émoji est forcément dans le code&#xa0;?</translation>
    </message>
    <message>
        <source>Which emoji stays right where it is?</source>
        <translation>Quel émoji reste là où il est&#xa0;?</translation>
    </message>
    <message>
        <source>Which emoji is in the code, but has to move?</source>
        <translation>Quel émoji est dans le code, mais doit bouger&#xa0;?</translation>
    </message>
    <message>
        <source>Which emoji belongs in this place?</source>
        <translation>Quel émoji va à cette position&#xa0;?</translation>
    </message>
    <message>
        <source>Which digit can you cross out?</source>
        <translation>Quel chiffre pouvez-vous barrer&#xa0;?</translation>
    </message>
    <message>
        <source>Which digit must be in the code?</source>
        <translation>Quel chiffre est forcément dans le code&#xa0;?</translation>
    </message>
    <message>
        <source>Which digit stays right where it is?</source>
        <translation>Quel chiffre reste là où il est&#xa0;?</translation>
    </message>
    <message>
        <source>Which digit is in the code, but has to move?</source>
        <translation>Quel chiffre est dans le code, mais doit bouger&#xa0;?</translation>
    </message>
    <message>
        <source>Which digit belongs in this place?</source>
        <translation>Quel chiffre va à cette position&#xa0;?</translation>
    </message>
    <message>
        <source>fits every clue</source>
        <comment>beside a code that is being tried</comment>
        <translation>convient à tous les indices</translation>
    </message>
    <message>
        <source>fits what is lit</source>
        <comment>beside a code that is being tried</comment>
        <translation>convient à ce qui est éclairé</translation>
    </message>
    <message>
        <source>Write the clues that each row earns.</source>
        <translation>Écrivez les indices que chaque ligne obtient.</translation>
    </message>
    <message>
        <source>No digit is in a code twice.</source>
        <translation>Aucun chiffre n’est deux fois dans un code.</translation>
    </message>
    <message>
        <source>Puzzle {number} · {name}</source>
        <comment>as in: Puzzle 3 · Easy</comment>
        <translation>Énigme {number} · {name}</translation>
    </message>
    <message>
        <source>Safe {number}</source>
        <translation>Coffre {number}</translation>
    </message>
    <message>
        <source>Which clues does each row earn?</source>
        <translation>Quels indices chaque ligne obtient-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Mark all that the clues show.</source>
        <translation>Marquez tout ce que montrent les indices.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>The code has {symbols}.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>Le code contient {symbols}.</translation>
    </message>
    <message>
        <source>The code has {symbols}, but not there.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>Le code contient {symbols}, mais pas là.</translation>
    </message>
    <message>
        <source>Cross out {symbols}.</source>
        <comment>as in: Cross out 4 and 5.</comment>
        <translation>Barrez {symbols}.</translation>
    </message>
    <message>
        <source>Now you have {code}.</source>
        <comment>as in: Now you have 0_2.</comment>
        <translation>Vous avez maintenant {code}.</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <comment>as in: Wins: 3</comment>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{text}.</source>
        <comment>a heading or a row, spoken as a sentence</comment>
        <translation>{text}.</translation>
    </message>
    <message>
        <source>{guess}: {clues}.</source>
        <comment>as in: 1 3 2: one Fermi, two Picos.</comment>
        <translation>{guess}&#xa0;: {clues}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>masqué</translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation>{row}. Position {place}.</translation>
    </message>
    <message>
        <source>{guess}: blank.</source>
        <comment>a guess with no clues yet: 1 3 2: blank.</comment>
        <translation>{guess}&#xa0;: vide.</translation>
    </message>
    <message>
        <source>Dashed row: {text}</source>
        <comment>as in: Dashed row: 5 8 blank.</comment>
        <translation>Ligne en pointillé&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the grade of a guess</comment>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>the grade of a guess</comment>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>the grade of a guess</comment>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>the grade of a guess: a mistake</comment>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Cracked</source>
        <comment>the grade of the winning guess</comment>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>right here</source>
        <comment>a digit&apos;s place</comment>
        <translation>juste ici</translation>
    </message>
    <message>
        <source>in the code, but not here</source>
        <translation>dans le code, mais pas ici</translation>
    </message>
    <message>
        <source>not here</source>
        <comment>a digit&apos;s place</comment>
        <translation>pas ici</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>à cette position</translation>
    </message>
    <message>
        <source>Go is the Return key.</source>
        <translation>Valider est la touche Entrée.</translation>
    </message>
    <message>
        <source>Up and Down read the rows.</source>
        <translation>Haut et Bas lisent les lignes.</translation>
    </message>
    <message>
        <source>The keys F, P and B give Fermi, Pico and Bagels.</source>
        <translation>Les touches F, P et B donnent Fermi, Pico et Bagels.</translation>
    </message>
    <message>
        <source>Your screen reader may speak each key: use headphones, or turn key echo off.</source>
        <translation>Votre lecteur d’écran peut dire chaque touche&#xa0;: mettez un casque ou coupez l’écho clavier.</translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>L’essai du coach est dans la ligne.</translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation>Le code est visible à l’écran.</translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation>Le code est masqué.</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>Un seul code convient</translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation>Lancez un défi</translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation>Cachez un code</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Je réfléchis…</translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation>Tapez votre code</translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation>Cette réponse est impossible</translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation>Ces réponses se contredisent</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>À quoi joue-t-on&#xa0;?</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Vos progrès</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>Résoudre une partie</translation>
    </message>
    <message>
        <source>not tallied</source>
        <translation>non comptée</translation>
    </message>
    <message>
        <source>The secret code</source>
        <translation>Le code secret</translation>
    </message>
    <message>
        <source>The secret code is face down.</source>
        <translation>Le code secret est face cachée.</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Vous l’avez résolue</translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>Vous avez battu l’ordinateur</translation>
    </message>
    <message>
        <source>The next daily comes at midnight.</source>
        <translation>Le prochain code du jour arrive à minuit.</translation>
    </message>
    <message>
        <source>Think of another code, and I will try again.</source>
        <translation>Pensez à un autre code, et je réessaie.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Belle partie&#xa0;!</translation>
    </message>
    <message>
        <source>Not many codes get past me.</source>
        <translation>Peu de codes m’échappent.</translation>
    </message>
    <message>
        <source>Well hidden!</source>
        <translation>Bien caché&#xa0;!</translation>
    </message>
    <message>
        <source>The solution shows how to get there, one step at a time.</source>
        <translation>La solution montre le chemin, pas à pas.</translation>
    </message>
    <message>
        <source>A tough one</source>
        <translation>Pas facile, celui-là</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Du premier coup&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>What luck!</source>
        <translation>Quelle chance&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>Il vous restait %n essai.</numerusform>
            <numerusform>Il vous restait %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was your very last guess.</source>
        <translation>C’était votre tout dernier essai.</translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>{count} de suite&#xa0;!</numerusform>
            <numerusform>{count} de suite&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Plus aucun essai</translation>
    </message>
    <message>
        <source>It happens to every code breaker. Review shows what to try.</source>
        <translation>Cela arrive à tout le monde. L’analyse montre quoi essayer.</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Vous avez abandonné</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Your game will wait for you.</source>
        <translation>Votre partie vous attendra.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>Création d’une énigme.</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>Le code est caché&#xa0;: à l’autre de deviner.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>Chaque position reçoit son propre indice, dans l’ordre.</translation>
    </message>
    <message>
        <source>Every guess must fit all the clues so far.</source>
        <translation>Chaque essai doit convenir à tous les indices déjà reçus.</translation>
    </message>
    <message>
        <source>The code does not start with 0.</source>
        <translation>Le code ne commence pas par 0.</translation>
    </message>
    <message>
        <source>You have seen this code before, so the game is not tallied.</source>
        <translation>Vous avez déjà vu ce code&#xa0;: la partie n’est donc pas comptée.</translation>
    </message>
    <message>
        <source>The coach has stopped</source>
        <translation>Le coach s’est arrêté</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>Validez pour le relancer.</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Validez pour corriger et continuer.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Je vous montrerai quelle réponse était fausse.</translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Donnez les indices de cet essai, puis validez.</translation>
    </message>
    <message>
        <source>The code may start with 0.</source>
        <translation>Le code peut commencer par 0.</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>Cette partie compte comme jouée avec aide.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>Le code était {code}.</translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>Je n’ai plus d’essais.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cela compte comme une défaite.</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Abandonner cette partie.</translation>
    </message>
    <message numerus="yes">
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>Sans {others}, il ne reste que {symbols} pour obtenir le seul indice de cette ligne.</numerusform>
            <numerusform>Sans {others}, il ne reste que {symbols} pour obtenir les {count:un|deux|trois|quatre} indices de cette ligne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Tout est barré sauf {symbols}. Il est donc dans le code.</numerusform>
            <numerusform>Tout est barré sauf {symbols}. Ils sont donc tous dans le code.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others} already has this place in the code. So {symbols} cannot earn a Fermi here.</source>
        <comment>as in: 3; 4</comment>
        <translation>{others} occupe déjà cette position du code. Donc {symbols} ne peut pas obtenir de Fermi ici.</translation>
    </message>
    <message>
        <source>{symbols} already has another place in the code. So it cannot earn a Fermi here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} a déjà une autre position dans le code. Il ne peut donc pas obtenir de Fermi ici.</translation>
    </message>
    <message>
        <source>{symbols} is marked Not Here. So it cannot earn a Fermi in this row.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} est marqué «&#xa0;Pas ici&#xa0;». Il ne peut donc pas obtenir de Fermi dans cette ligne.</translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Il faut remplir cette position. Mais {symbols} est marqué «&#xa0;Pas ici&#xa0;».</numerusform>
            <numerusform>Il faut remplir cette position. Mais {symbols} sont marqués «&#xa0;Pas ici&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>But every other place is taken, by {others}. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Mais les autres positions sont prises, par {others}. Barrez {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>Mais {others} occupe déjà cette position. Barrez {symbols}.</numerusform>
            <numerusform>Mais {others} occupent déjà ces positions. Barrez {symbols}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is out, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginons que {symbols} est exclu, et voyons ce qui se passe.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is in the code, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginons que {symbols} est dans le code, et voyons ce qui se passe.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} does not go here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginons que {symbols} ne va pas ici, et voyons ce qui se passe.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} goes here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginons que {symbols} va ici, et voyons ce qui se passe.</translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mais alors {symbols} obtiendrait un indice ici, et cette ligne n’en a aucun&#xa0;!</numerusform>
            <numerusform>Mais alors {symbols} obtiendraient chacun un indice. Cette ligne n’en a pas autant&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mais alors {symbols} obtiendrait un Fermi ici, et cette ligne n’en a aucun&#xa0;!</numerusform>
            <numerusform>Mais alors {symbols} obtiendraient chacun un Fermi. Cette ligne n’en a pas autant&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mais alors {symbols} obtiendrait un Pico ici, et cette ligne n’en a aucun&#xa0;!</numerusform>
            <numerusform>Mais alors {symbols} obtiendraient chacun un Pico. Cette ligne n’en a pas autant&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>Mais sans {symbols}, il ne reste rien pour obtenir l’indice de cette ligne&#xa0;!</numerusform>
            <numerusform>Mais sans {symbols}, il reste trop peu de cases pour les {count:un|deux|trois|quatre} indices de cette ligne&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Mais alors il ne reste rien pour obtenir le Fermi de cette ligne&#xa0;!</numerusform>
            <numerusform>Mais alors il reste trop peu de cases pour les {count:un|deux|trois|quatre} Fermis de cette ligne&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Mais alors il ne reste rien pour obtenir le Pico de cette ligne&#xa0;!</numerusform>
            <numerusform>Mais alors il reste trop peu de cases pour les {count:un|deux|trois|quatre} Picos de cette ligne&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>Mais alors {symbols} seraient tous dans le code. Il n’a qu’une position&#xa0;!</numerusform>
            <numerusform>Mais alors {symbols} seraient tous dans le code. Il n’a que {count:un|deux|trois|quatre} positions&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Avec {symbols} dans le code, ça ne marche pas. Donc {symbols} est vraiment exclu. Barrez-le.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is out went wrong. So {symbols} is really in the code.</source>
        <comment>as in: 4</comment>
        <translation>Sans {symbols}, ça ne marche pas. Donc {symbols} est vraiment dans le code.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.</source>
        <comment>as in: 4</comment>
        <translation>Avec {symbols} ici, ça ne marche pas. Donc {symbols} ne peut vraiment pas aller ici.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.</source>
        <comment>as in: 4</comment>
        <translation>Sans {symbols} ici, ça ne marche pas. Donc {symbols} va vraiment ici.</translation>
    </message>
    <message>
        <source>This pretend mark on {symbols} does not follow from the ones before it.</source>
        <comment>as in: 4</comment>
        <translation>Cette marque imaginaire sur {symbols} ne découle pas des précédentes.</translation>
    </message>
    <message>
        <source>No row breaks, so this proves nothing yet. Stop pretending, and try another mark.</source>
        <translation>Aucune ligne ne casse&#xa0;: cela ne prouve encore rien. Arrêtez d’imaginer, et essayez une autre marque.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Si c’était le code, la ligne {row} donnerait {instead}, pas {clues}. Réessayez.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Rétabli.</translation>
    </message>
    <message>
        <source>Your real marks already settle that about {symbol}. Pretend something else.</source>
        <comment>as in: 4</comment>
        <translation>Vos vraies marques le disent déjà pour {symbol}. Imaginez autre chose.</translation>
    </message>
    <message>
        <source>would earn</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>donnerait</translation>
    </message>
    <message>
        <source>would earn at least</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>donnerait au moins</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Choose a tool beside the board, then a tile, to mark what you know.</source>
        <translation>Choisissez un outil à côté du plateau, puis une case, pour la marquer.</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Regardez la ligne {rows}</numerusform>
            <numerusform>Regardez les lignes {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at your marks</source>
        <translation>Regardez vos marques</translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>%n non importé.</numerusform>
            <numerusform>%n non importés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN came with them.</source>
        <translation>Le PIN de l’enseignant a aussi été importé.</translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>Annulé, sauf pour %n joueur qui a joué depuis.</numerusform>
            <numerusform>Annulé, sauf pour %n joueurs qui ont joué depuis.</numerusform>
        </translation>
    </message>
    <message>
        <source>For Grown-Ups</source>
        <translation>Pour les adultes</translation>
    </message>
    <message>
        <source>Used Hint</source>
        <translation>A utilisé Conseil</translation>
    </message>
    <message>
        <source>{guess} was good. {better} was a little better.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} était bien. {better} était un peu mieux.</translation>
    </message>
    <message>
        <source>{guess} did not fit row {row}, and {better} did.</source>
        <comment>as in: 462; 2; 057</comment>
        <translation>{guess} ne convenait pas à la ligne {row}, mais {better}, si.</translation>
    </message>
    <message>
        <source>Hand In My Work…</source>
        <translation>Rendre mon travail…</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>Afficher l’étape</translation>
    </message>
    <message>
        <source>Print the Stage…</source>
        <translation>Imprimer l’étape…</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le bon PIN.</translation>
    </message>
    <message>
        <source>A PIN needs at least four digits.</source>
        <translation>Un PIN doit avoir au moins quatre chiffres.</translation>
    </message>
    <message>
        <source>Type the teacher&apos;s PIN.</source>
        <translation>Tapez le PIN de l’enseignant.</translation>
    </message>
    <message>
        <source>Choose a PIN. It keeps pupils out of the class list, the results and the answers.</source>
        <translation>Choisissez un PIN. Il empêche les élèves d’accéder à la liste de classe, aux résultats et aux corrigés.</translation>
    </message>
    <message>
        <source>{count} of {length} counted</source>
        <comment>as in: 2 of 3 digits of the code</comment>
        <translation>{count} sur {length}</translation>
    </message>
    <message>
        <source>The arrows read the rows, and Space marks a tile.</source>
        <translation>Les flèches lisent les lignes, et Espace marque une case.</translation>
    </message>
    <message>
        <source>Pretend a mark, and see what follows. It is not help.</source>
        <translation>Imaginez une marque, et voyez ce qui en découle. Ce n’est pas une aide.</translation>
    </message>
    <message>
        <source>First where to look, then which trick, and then the trick itself.</source>
        <translation>D’abord où regarder, puis quelle astuce, et enfin l’astuce elle-même.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Pas essayés</translation>
    </message>
    <message>
        <source>pretending</source>
        <translation>on imagine</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>au deuxième essai</translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation>Je prépare mon prochain essai.</translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation>Vider la ligne. Le code reste, et rien n’est compté.</translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation>Revenir en solo. Cela ne coûte rien.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>Commencer la partie suivante. Cela ne coûte rien.</translation>
    </message>
    <message>
        <source>{name}: this name is in the list twice. Add something that tells the two apart.</source>
        <comment>as in: Sam 2</comment>
        <translation>{name}&#xa0;: ce nom est deux fois dans la liste. Ajoutez de quoi les distinguer.</translation>
    </message>
    <message>
        <source>Removed Players…</source>
        <translation>Joueurs retirés…</translation>
    </message>
    <message>
        <source>The first player can only be renamed.</source>
        <translation>Le premier joueur peut seulement être renommé.</translation>
    </message>
    <message>
        <source>Remove {names}? You can restore them from Removed Players.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Retirer {names}&#xa0;? «&#xa0;Joueurs retirés&#xa0;» permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Un nouveau joueur</translation>
    </message>
    <message>
        <source>Only {symbols} is left for this place, so it goes here.</source>
        <comment>as in: 4</comment>
        <translation>Il ne reste que {symbols} pour cette position&#xa0;: il va donc ici.</translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>Il en faut encore un pour l’indice de cette ligne. C’est trop&#xa0;: le code n’en a {length:qu’un|que deux|que trois|que quatre}&#xa0;!</numerusform>
            <numerusform>Il en faut encore {count:un|deux|trois|quatre} pour les indices de cette ligne. C’est trop&#xa0;: le code n’en a {length:qu’un|que deux|que trois|que quatre}&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Il y en a donc un qu’on a compté deux fois. Il doit être dans les deux lignes.</numerusform>
            <numerusform>Il y en a donc {count:un|deux|trois|quatre} qu’on a comptés deux fois. Ils doivent être dans les deux lignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Cette ligne ne dit pas lesquels, parmi {symbols}, obtiennent ses indices.</numerusform>
            <numerusform>Cette ligne ne dit pas lesquels, parmi {symbols}, obtiennent ses indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row does not say whether {symbols} earns a Fermi or a Pico.</source>
        <comment>as in: 4</comment>
        <translation>Cette ligne ne dit pas si {symbols} obtient un Fermi ou un Pico.</translation>
    </message>
    <message>
        <source>No row tells you that about {symbols} by itself.</source>
        <comment>as in: 4</comment>
        <translation>Aucune ligne ne dit cela de {symbols} à elle seule.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Les deux codes en pointillé conviennent à ce qui est éclairé, mais un seul contient {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols} in this place.</source>
        <comment>as in: 4</comment>
        <translation>Les deux codes en pointillé conviennent à ce qui est éclairé, mais un seul a {symbols} à cette position.</translation>
    </message>
    <message>
        <source>The rest of the code hides among the lit tiles. So what else is out?</source>
        <translation>Le reste du code se cache parmi les cases éclairées. Alors, quoi d’autre est exclu&#xa0;?</translation>
    </message>
    <message>
        <source>The whole code hides among the lit tiles. So what else is out?</source>
        <translation>Tout le code se cache parmi les cases éclairées. Alors, quoi d’autre est exclu&#xa0;?</translation>
    </message>
    <message>
        <source>The lit rows do not hold the whole code. Which other tile must be in?</source>
        <translation>Les lignes éclairées ne contiennent pas tout le code. Quelle autre case doit être dedans&#xa0;?</translation>
    </message>
    <message>
        <source>Try {guess}. It could be the code.</source>
        <comment>as in: Try 462</comment>
        <translation>Essayez {guess}. C’est peut-être le code.</translation>
    </message>
    <message>
        <source>Try {guess}. It cannot win, but it is a good test.</source>
        <comment>as in: Try 462</comment>
        <translation>Essayez {guess}. Il ne peut pas gagner, mais c’est un bon test.</translation>
    </message>
    <message>
        <source>A Fermi is always said first, whichever digit earned it.</source>
        <translation>On dit toujours Fermi en premier, peu importe le chiffre qui l’a obtenu.</translation>
    </message>
    <message>
        <source>Bagels is only for a row with no Fermi and no Pico.</source>
        <translation>Bagels, c’est seulement pour une ligne sans Fermi ni Pico.</translation>
    </message>
    <message>
        <source>Not yet! Prove it first, one mark at a time. Begin with an easy one.</source>
        <translation>Pas encore&#xa0;! Prouvez-le d’abord, une marque à la fois. Commencez par une marque facile.</translation>
    </message>
    <message>
        <source>That mark on {symbols} was not true, so I rubbed it out.</source>
        <comment>as in: 4</comment>
        <translation>Cette marque sur {symbols} était fausse, alors je l’ai effacée.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is out.</source>
        <comment>as in: 4</comment>
        <translation>Ces lignes montrent que {symbols} est exclu.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is in the code.</source>
        <comment>as in: 4</comment>
        <translation>Ces lignes montrent que {symbols} est dans le code.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} goes in this place.</source>
        <comment>as in: 4</comment>
        <translation>Ces lignes montrent que {symbols} va à cette position.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} cannot go in this place.</source>
        <comment>as in: 4</comment>
        <translation>Ces lignes montrent que {symbols} ne peut pas aller à cette position.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a stage of the path</comment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>My Bagel</source>
        <translation>Mon bagel</translation>
    </message>
    <message>
        <source>Crack the safes</source>
        <translation>Ouvrez les coffres</translation>
    </message>
    <message>
        <source>There is always another one to crack.</source>
        <translation>Il y en a toujours un autre à ouvrir.</translation>
    </message>
    <message>
        <source>Try your tricks on my secret code.</source>
        <translation>Essayez vos astuces sur mon code secret.</translation>
    </message>
    <message>
        <source>What is in this safe?</source>
        <translation>Qu’y a-t-il dans ce coffre&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a topping and a hat.</source>
        <translation>Choisissez une garniture et un chapeau.</translation>
    </message>
    <message>
        <source>Every stage of safes has a prize for your bagel.</source>
        <translation>Chaque étape de coffres cache un prix pour votre bagel.</translation>
    </message>
    <message>
        <source>Miss {number} of {count}</source>
        <translation>Erreur {number} sur {count}</translation>
    </message>
    <message>
        <source>Choose the rows that show it. Then press That&apos;s Why.</source>
        <translation>Choisissez les lignes qui le montrent. Puis appuyez sur «&#xa0;Voilà pourquoi&#xa0;».</translation>
    </message>
    <message>
        <source>What can you mark next?</source>
        <translation>Que pouvez-vous marquer ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.</source>
        <translation>Commencez par une marque facile, et je demanderai quelles lignes la montrent. Remplissez chaque «&#xa0;?&#xa0;» pour gagner.</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>Retour au parcours</translation>
    </message>
    <message>
        <source>Next Safe</source>
        <translation>Coffre suivant</translation>
    </message>
    <message>
        <source>Watch My Proof</source>
        <translation>Voir ma preuve</translation>
    </message>
    <message>
        <source>Open the safe</source>
        <translation>Ouvrez le coffre</translation>
    </message>
    <message>
        <source>Just for practice</source>
        <comment>a safe</comment>
        <translation>Juste pour s’entraîner</translation>
    </message>
    <message>
        <source>Real Game</source>
        <comment>a stop on the path</comment>
        <translation>Vraie partie</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <comment>the name of a stage</comment>
        <translation>Barrer</translation>
    </message>
    <message>
        <source>Sprinkles</source>
        <comment>on a bagel</comment>
        <translation>Vermicelles</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <comment>on a bagel</comment>
        <translation>Chocolat</translation>
    </message>
    <message>
        <source>Cream Cheese</source>
        <comment>on a bagel</comment>
        <translation>Fromage frais</translation>
    </message>
    <message>
        <source>Stardust</source>
        <comment>on a bagel</comment>
        <translation>Poudre d’étoiles</translation>
    </message>
    <message>
        <source>Party Hat</source>
        <translation>Chapeau de fête</translation>
    </message>
    <message>
        <source>Pirate Hat</source>
        <translation>Chapeau de pirate</translation>
    </message>
    <message>
        <source>Detective Hat</source>
        <translation>Chapeau de détective</translation>
    </message>
    <message>
        <source>Wizard Hat</source>
        <translation>Chapeau de sorcier</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>That was the third miss. Here comes a fresh safe.</source>
        <translation>C’était la troisième erreur. Voici un nouveau coffre.</translation>
    </message>
    <message>
        <source>It is jammed!</source>
        <comment>a safe</comment>
        <translation>Il est bloqué&#xa0;!</translation>
    </message>
    <message>
        <source>For gold, be right at the first try.</source>
        <translation>Pour avoir de l’or, trouvez du premier coup.</translation>
    </message>
    <message>
        <source>Gold!</source>
        <comment>in a safe</comment>
        <translation>De l’or&#xa0;!</translation>
    </message>
    <message>
        <source>You won: {prize}!</source>
        <comment>as in: Party Hat</comment>
        <translation>Vous avez gagné&#xa0;: {prize}&#xa0;!</translation>
    </message>
    <message>
        <source>Today&apos;s Code</source>
        <translation>Code du jour</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Type names, one on each line, or paste or open a class list.</source>
        <translation>Tapez les noms, un par ligne, ou collez ou ouvrez une liste de classe.</translation>
    </message>
    <message>
        <source>Tick the columns of the name, and the rows of the pupils.</source>
        <translation>Cochez les colonnes du nom et les lignes des élèves.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonne {number}</translation>
    </message>
    <message>
        <source>{name} already has some of these games.</source>
        <comment>as in: Ana</comment>
        <translation>{name} a déjà certaines de ces parties.</translation>
    </message>
    <message>
        <source>first given forename firstname</source>
        <comment>words that head a column of given names</comment>
        <translation>prénom prénoms prenom prenoms</translation>
    </message>
    <message>
        <source>last family surname lastname</source>
        <comment>words that head a column of family names</comment>
        <translation>famille patronyme</translation>
    </message>
    <message>
        <source>name names full fullname legal preferred pupil student child</source>
        <comment>any other words in the heading of a column of names</comment>
        <translation>nom noms complet élève élèves eleve eleves enfant usage usuel de du d l et</translation>
    </message>
    <message>
        <source>Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.</source>
        <comment>as in: Ana</comment>
        <translation>Certaines lettres de «&#xa0;{name}&#xa0;» sont illisibles. Enregistrez la liste en CSV UTF-8, ou collez-la.</translation>
    </message>
    <message>
        <source>See Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Sorted by Stages</source>
        <translation>Tri par étapes</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Énigmes résolues</translation>
    </message>
    <message>
        <source>Choose where to save the work</source>
        <translation>Choisissez où enregistrer le travail</translation>
    </message>
    <message>
        <source>Copy the settings folder instead.</source>
        <translation>Copiez plutôt le dossier des réglages.</translation>
    </message>
    <message>
        <source>If this is for a teacher, use Rename to give your name, and export again.</source>
        <translation>Si c’est pour un enseignant, donnez votre nom avec «&#xa0;Renommer&#xa0;», puis exportez à nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>%n joueur importé.</numerusform>
            <numerusform>%n joueurs importés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning “{stage}”</source>
        <comment>as in: Swap</comment>
        <translation>Apprend «&#xa0;{stage}&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>Pas encore de coffre, mais %n énigme résolue</numerusform>
            <numerusform>Pas encore de coffre, mais %n énigmes résolues</numerusform>
        </translation>
    </message>
    <message>
        <source>No safes yet. Games won: {wins} of {count}</source>
        <comment>as in: 3 of 5</comment>
        <translation>Pas encore de coffre. Parties gagnées&#xa0;: {wins} sur {count}</translation>
    </message>
    <message>
        <source>No safes yet</source>
        <translation>Pas encore de coffre</translation>
    </message>
    <message>
        <source>Opened alone: {right} of {count}</source>
        <comment>safes, as in: 3 of 10</comment>
        <translation>Ouverts sans aide&#xa0;: {right} sur {count}</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Mauvaises réponses</translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>Annuler la réinitialisation</translation>
    </message>
    <message>
        <source>Guesses given away</source>
        <translation>Essais en trop</translation>
    </message>
    <message>
        <source>Solved, by day</source>
        <translation>Résolues, par jour</translation>
    </message>
    <message>
        <source>From {earlier} to {latest}.</source>
        <comment>as in: From 0.80 to 0.35.</comment>
        <translation>De {earlier} à {latest}.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Moins il y en a, mieux c’est.</translation>
    </message>
    <message>
        <source>Reset the tally of the dailies, late games included?</source>
        <translation>Réinitialiser les scores des codes du jour, parties en retard comprises&#xa0;?</translation>
    </message>
    <message>
        <source>Reset the tallies of “{name}”, in every difficulty?</source>
        <translation>Remettre à zéro les scores de «&#xa0;{name}&#xa0;», pour toutes les difficultés&#xa0;?</translation>
    </message>
    <message>
        <source>The games stay in the history, and you can undo this.</source>
        <translation>Les parties restent dans l’historique, et tu peux revenir en arrière.</translation>
    </message>
    <message>
        <source>Daily Puzzles · {month} {year}</source>
        <comment>as in: Daily Puzzles · March 2027</comment>
        <translation>Énigmes du jour · {month} {year}</translation>
    </message>
    <message>
        <source>Every grade, with its figures</source>
        <translation>Chaque note, avec ses valeurs</translation>
    </message>
    <message>
        <source>Open some safes with this trick</source>
        <translation>Ouvrir des coffres avec cette astuce</translation>
    </message>
    <message>
        <source>{better} could not be the code, but its clue would help you more to win in time.</source>
        <comment>as in: 057</comment>
        <translation>{better} ne pouvait pas être le code, mais son indice aidait plus à gagner à temps.</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Ré&amp;tablir</translation>
    </message>
    <message>
        <source>&amp;Out</source>
        <comment>a tool: not in the code</comment>
        <translation>&amp;Exclu</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <comment>a tool: in the code</comment>
        <translation>&amp;Dedans</translation>
    </message>
    <message>
        <source>H&amp;ere</source>
        <comment>a tool: in this place</comment>
        <translation>&amp;Ici</translation>
    </message>
    <message>
        <source>&amp;Not Here</source>
        <comment>a tool: not in this place</comment>
        <translation>&amp;Pas ici</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Outil suivant</translation>
    </message>
    <message>
        <source>Previous tile, in an earlier row</source>
        <translation>Case précédente, dans une ligne jouée</translation>
    </message>
    <message>
        <source>Next tile, in an earlier row</source>
        <translation>Case suivante, dans une ligne jouée</translation>
    </message>
    <message>
        <source>Mark the tile that the arrows have led to</source>
        <translation>Marquer la case où les flèches ont mené</translation>
    </message>
    <message>
        <source>Mark a digit</source>
        <translation>Marquer un chiffre</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <comment>a tool: pretend</comment>
        <translation>Et &amp;si</translation>
    </message>
    <message>
        <source>Stop Pretending</source>
        <translation>Ne plus imaginer</translation>
    </message>
    <message>
        <source>Keep the opposite of the first pretend mark</source>
        <translation>Garder le contraire de la première marque imaginaire</translation>
    </message>
    <message>
        <source>Which Trick?</source>
        <translation>Quelle astuce&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <comment>menu</comment>
        <translation>&amp;Marques</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} players.</source>
        <comment>as in: Ana.bagels; 200</comment>
        <translation>{name} est trop gros&#xa0;: un export contient au plus {limit} joueurs.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>N’est pas dans le code.</translation>
    </message>
    <message>
        <source>It is in the code.</source>
        <translation>Est dans le code.</translation>
    </message>
    <message>
        <source>It goes in this place.</source>
        <translation>Va à cette position.</translation>
    </message>
    <message>
        <source>It does not go in this place.</source>
        <translation>Ne va pas à cette position.</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>sans marque</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>exclu</translation>
    </message>
    <message>
        <source>in the code</source>
        <translation>dans le code</translation>
    </message>
    <message>
        <source>pretend</source>
        <comment>a mark</comment>
        <translation>imaginaire</translation>
    </message>
    <message>
        <source>What if {symbol} is out?</source>
        <comment>as in: 4</comment>
        <translation>Et si {symbol} était exclu&#xa0;?</translation>
    </message>
    <message>
        <source>What if {symbol} is in the code?</source>
        <comment>as in: 4</comment>
        <translation>Et si {symbol} était dans le code&#xa0;?</translation>
    </message>
    <message>
        <source>What if {symbol} goes in the {place:first|second|third|fourth} place?</source>
        <translation>Et si {symbol} était en {place:première|deuxième|troisième|quatrième} position&#xa0;?</translation>
    </message>
    <message>
        <source>What if {symbol} is not in the {place:first|second|third|fourth} place?</source>
        <translation>Et si {symbol} n’était pas en {place:première|deuxième|troisième|quatrième} position&#xa0;?</translation>
    </message>
    <message>
        <source>Cross Out {symbol}</source>
        <comment>as in: 4</comment>
        <translation>Barrer {symbol}</translation>
    </message>
    <message>
        <source>Mark {symbol} In</source>
        <comment>as in: 4</comment>
        <translation>{symbol} est dedans</translation>
    </message>
    <message>
        <source>Mark {symbol} Here</source>
        <comment>as in: 4</comment>
        <translation>{symbol} va ici</translation>
    </message>
    <message>
        <source>Mark {symbol} Not Here</source>
        <comment>as in: 4</comment>
        <translation>{symbol} ne va pas ici</translation>
    </message>
    <message>
        <source>What goes in this place of the code? Type it.</source>
        <translation>Qu’est-ce qui va à cette position du code&#x202f;? Tapez-le.</translation>
    </message>
    <message>
        <source>Now choose a place in the secret code, to mark {symbol} there.</source>
        <comment>as in: 4</comment>
        <translation>Choisissez maintenant une position du code secret, pour y marquer {symbol}.</translation>
    </message>
    <message>
        <source>Expert Puzzle</source>
        <translation>Énigme experte</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Past Daily Puzzle</source>
        <translation>Énigme d’un jour passé</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>pomme</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>car</source>
        <translation>voiture</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitare</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>papillon</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between spoken items, as in: one Fermi, two Picos</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>Bon émoji, bonne position</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Bon chiffre, bonne position</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>Bon émoji, mauvaise position</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Bon chiffre, mauvaise position</translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation>Absent du code</translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation>Aucun émoji dans le code</translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation>Aucun chiffre dans le code</translation>
    </message>
    <message>
        <source>Fermi: Right emoji, right place.</source>
        <translation>Fermi&#xa0;: bon émoji, bonne position.</translation>
    </message>
    <message>
        <source>Fermi: Right digit, right place.</source>
        <translation>Fermi&#xa0;: bon chiffre, bonne position.</translation>
    </message>
    <message>
        <source>Pico: Right emoji, wrong place.</source>
        <translation>Pico&#xa0;: bon émoji, mauvaise position.</translation>
    </message>
    <message>
        <source>Pico: Right digit, wrong place.</source>
        <translation>Pico&#xa0;: bon chiffre, mauvaise position.</translation>
    </message>
    <message>
        <source>Bagel: Not in the code.</source>
        <translation>Bagel&#xa0;: absent du code.</translation>
    </message>
    <message>
        <source>Bagels: No emoji is in the code.</source>
        <translation>Bagels&#xa0;: aucun émoji n’est dans le code.</translation>
    </message>
    <message>
        <source>Bagels: No digit is in the code.</source>
        <translation>Bagels&#xa0;: aucun chiffre n’est dans le code.</translation>
    </message>
    <message>
        <source>But which? That is the puzzle!</source>
        <translation>Mais lequel&#x202f;? À vous de trouver&#x202f;!</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>L’ordre des indices ne révèle aucune position.</translation>
    </message>
    <message>
        <source>A trick or two would save you guesses.</source>
        <translation>Une astuce ou deux vous épargneraient des essais.</translation>
    </message>
    <message>
        <source>Perfect play.</source>
        <translation>Partie parfaite.</translation>
    </message>
    <message>
        <source>Nearly perfect.</source>
        <translation>Presque parfait.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Bien joué.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Vous n’avez pas eu de chance.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Vous avez eu de la chance.</translation>
    </message>
    <message>
        <source>Your marks used {tricks}!</source>
        <comment>as in: Bagels and Count Up</comment>
        <translation>Dans vos marques, vous avez utilisé {tricks}&#xa0;!</translation>
    </message>
    <message>
        <source>A code and a puzzle each day, the same for everyone.</source>
        <translation>Un code et une énigme par jour, les mêmes pour tous.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres</numerusform>
        </translation>
    </message>
    <message>
        <source>A code that goes by message.</source>
        <translation>Un code envoyé par message.</translation>
    </message>
    <message>
        <source>To put these on a projector, choose Worksheets, and then Earlier Sheets.</source>
        <translation>Pour les projeter, choisissez Fiches, puis Fiches précédentes.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>Création de la fiche…</translation>
    </message>
    <message>
        <source>A PDF to print, with the answers on pages of their own.</source>
        <translation>Un PDF à imprimer, avec le corrigé sur des pages à part.</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Nombre d’énigmes</translation>
    </message>
    <message>
        <source>Earlier Sheets…</source>
        <translation>Fiches précédentes…</translation>
    </message>
    <message>
        <source>It could not be added to the earlier sheets: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Elle n’a pas pu être ajoutée aux fiches précédentes&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Earlier Sheets can show it on a projector.</source>
        <translation>«&#xa0;Fiches précédentes&#xa0;» permet de la projeter.</translation>
    </message>
    <message>
        <source>Earlier Sheets</source>
        <translation>Fiches précédentes</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a worksheet, on the screen</comment>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>{path} cannot be read, and is left out.</source>
        <comment>as in: a path</comment>
        <translation>{path} est illisible et ne figure pas dans la liste.</translation>
    </message>
    <message>
        <source>Delete sheet {number} from this list? Its PDF stays.</source>
        <translation>Supprimer la fiche {number} de cette liste&#xa0;? Son PDF est conservé.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Close Sheet</source>
        <translation>Fermer la fiche</translation>
    </message>
    <message>
        <source>Previous One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>This step has another mark. Try again, or press Next.</source>
        <translation>Cette étape demande une autre marque. Réessayez, ou appuyez sur «&#xa0;Suite&#xa0;».</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different emoji.</source>
        <translation>Le code secret a {count:un|deux|trois|quatre} émojis différents.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different digits.</source>
        <translation>Le code secret a {count:un|deux|trois|quatre} chiffres différents.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>Ligne {rows}</numerusform>
            <numerusform>Lignes {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;</source>
        <comment>words to find the program by, each ended by a semicolon</comment>
        <translation>Pico;Fermi;énigme;logique;code;déduction;quotidien;apprendre;coach;solveur;fiche;</translation>
    </message>
    <message>
        <source>Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead to hard logic puzzles. There is a code for each day, a record for each player in a family or a class, and worksheets to print.</source>
        <comment>in a software centre</comment>
        <translation>Chaque essai obtient ses indices&#xa0;: Fermi pour un bon chiffre à la bonne position, Pico pour un bon chiffre à la mauvaise position, et Bagels si aucun n’est bon. Neuf étapes de coffres à ouvrir mènent à des énigmes logiques difficiles. Il y a un code pour chaque jour, un profil pour chaque joueur de la famille ou de la classe, et des fiches à imprimer.</translation>
    </message>
    <message>
        <source>Exactly one code fits. In the grid, cross out what cannot be, and tick what must be.</source>
        <translation>Un seul code convient. Dans la grille, barrez l’impossible et cochez ce qui est sûr.</translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>Fiche {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n énigme</numerusform>
            <numerusform>%n énigmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow it with {trick}.</source>
        <comment>as in: with Last Place</comment>
        <translation>Continuez avec «&#xa0;{trick}&#xa0;».</translation>
    </message>
    <message>
        <source>Use {trick} on row {row}.</source>
        <comment>as in: Use All Used Up on row 2</comment>
        <translation>Utilisez «&#xa0;{trick}&#xa0;» à la ligne {row}.</translation>
    </message>
    <message>
        <source>Then row {row} cannot earn its clues.</source>
        <comment>as in: row 2</comment>
        <translation>Alors la ligne {row} ne peut pas obtenir ses indices.</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>{path} manquait&#xa0;: votre profil a été restauré depuis sa dernière bonne copie.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>Votre profil était endommagé&#xa0;: sa dernière bonne copie a été restaurée. Le fichier endommagé est conservé sous {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>Votre profil était endommagé et n’a pas de bonne copie&#xa0;: les scores repartent de zéro. Le fichier endommagé est conservé sous {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Une partie de votre profil était erronée et a été reprise de sa dernière bonne copie&#xa0;: {wrong}. Le reste est inchangé. Le fichier d’origine est conservé sous {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Une partie de votre profil était erronée et a été réinitialisée&#xa0;: {wrong}. Le reste est inchangé. Le fichier d’origine est conservé sous {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation>Une version plus récente de Bagels a écrit {path}, qui reste donc intact. Vous pouvez jouer, mais cette version n’enregistre rien.</translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation>{path} est illisible et reste donc intact. Vous pouvez jouer, mais Bagels n’enregistre rien.</translation>
    </message>
    <message>
        <source>You were last playing a mode or rules that this version of Bagels does not know, so another game is open. Your games and tallies are kept.</source>
        <translation>Votre dernière partie utilisait une façon de jouer ou des règles que cette version de Bagels ne connaît pas. Une autre partie est donc ouverte. Vos parties et vos scores sont conservés.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Un problème est survenu, mais votre profil est intact. Aucun journal n’a pu être écrit.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Games, newest first. Return opens the review.</source>
        <translation>Parties, la plus récente en premier. Entrée ouvre l’analyse.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>Les parties apparaissent ici une fois terminées.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Your latest games could not be saved, and will be lost if you close now.</source>
        <translation>Vos dernières parties n’ont pas pu être enregistrées et seront perdues si vous fermez maintenant.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fermer quand même</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>Bagels players</source>
        <translation>Joueurs de Bagels</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>Codes des jours passés</translation>
    </message>
    <message>
        <source>{day}: won.</source>
        <translation>{day}&#xa0;: gagné.</translation>
    </message>
    <message>
        <source>{day}: won with help.</source>
        <translation>{day}&#xa0;: gagné avec aide.</translation>
    </message>
    <message>
        <source>{day}: lost.</source>
        <translation>{day}&#xa0;: perdu.</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return opens it.</source>
        <translation>Calendrier. Les flèches choisissent un jour, et Entrée l’ouvre.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>Dedans&#xa0;?</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>The clues are given. Only one code fits.</source>
        <translation>Les indices sont donnés. Un seul code convient.</translation>
    </message>
    <message>
        <source>With a Friend</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>You Lead</source>
        <translation>Vous menez</translation>
    </message>
    <message>
        <source>Lost today</source>
        <translation>Perdu aujourd’hui</translation>
    </message>
    <message>
        <source>One trick at a time.</source>
        <translation>Une astuce à la fois.</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>Gagné aujourd’hui</translation>
    </message>
    <message>
        <source>Three at the first try! Ready for a harder one?</source>
        <translation>Trois du premier coup&#xa0;! Une plus difficile&#xa0;?</translation>
    </message>
    <message>
        <source>Those were tough. How about an easier one?</source>
        <translation>C&apos;était dur. Et si on en prenait une plus facile&#xa0;?</translation>
    </message>
    <message>
        <source>One hides a code. One guesses.</source>
        <translation>L’un cache, l’autre devine.</translation>
    </message>
    <message>
        <source>The computer guesses your code.</source>
        <translation>L’ordinateur devine votre code.</translation>
    </message>
    <message>
        <source>Enter clues from paper.</source>
        <translation>Tapez les indices d’une partie sur papier.</translation>
    </message>
    <message>
        <source>Game waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a pupil, on a worksheet</comment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>beside the boxes for a puzzle&apos;s answer</comment>
        <translation>Code</translation>
    </message>
    <message>
        <source>How I know</source>
        <comment>beside a line on which a pupil gives a reason</comment>
        <translation>Ma raison</translation>
    </message>
    <message>
        <source>Answers to sheet {number}</source>
        <translation>Réponses de la fiche {number}</translation>
    </message>
    <message>
        <source>Sheet {number} · Page {page}</source>
        <translation>Fiche {number} · Page {page}</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>Il ne commence pas par {zero}.</translation>
    </message>
    <message>
        <source>Example: the code is {code}</source>
        <translation>Exemple&#xa0;: le code est {code}</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the language&apos;s own name</comment>
        <translation>Français</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dizaines</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>Centaines</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Milliers</translation>
    </message>
    <message>
        <source>Ten thousands</source>
        <translation>Dizaines de mille</translation>
    </message>
    <message>
        <source>Hundred thousands</source>
        <translation>Centaines de mille</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Millions</translation>
    </message>
    <message>
        <source>Ten millions</source>
        <translation>Dizaines de millions</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Première</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Troisième</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Quatrième</translation>
    </message>
    <message>
        <source>Fifth</source>
        <translation>Cinquième</translation>
    </message>
    <message>
        <source>Sixth</source>
        <translation>Sixième</translation>
    </message>
    <message>
        <source>Seventh</source>
        <translation>Septième</translation>
    </message>
    <message>
        <source>Eighth</source>
        <translation>Huitième</translation>
    </message>
    <message>
        <source>Some guesses told you little.</source>
        <translation>Certains essais vous ont appris peu de chose.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Install speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 and libpulse0.</source>
        <translation>Pour un adulte&#xa0;: cet ordinateur n’a pas de voix pour cette langue. Installez speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 et libpulse0.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Add one in its settings.</source>
        <translation>Pour un adulte&#xa0;: cet ordinateur n’a pas de voix pour cette langue. Ajoutez-en une dans ses paramètres.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>{done} prix sur {count}</numerusform>
            <numerusform>{done} prix sur {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Crack safes, and win prizes.</source>
        <translation>Ouvrez des coffres, gagnez des prix.</translation>
    </message>
    <message>
        <source>Puzzle done</source>
        <comment>today&apos;s</comment>
        <translation>Énigme terminée</translation>
    </message>
    <message>
        <source>Puzzles or a stage</source>
        <translation>Énigmes ou une étape</translation>
    </message>
    <message>
        <source>An Expert puzzle needs at least three digits.</source>
        <translation>Une énigme experte a au moins trois chiffres.</translation>
    </message>
    <message>
        <source>{meaning} ({key})</source>
        <comment>as in: Right digit, right place (F)</comment>
        <translation>{meaning} ({key})</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>rules</comment>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Choose the length, the clues and the other rules.</source>
        <translation>Choisissez la longueur, les indices et les autres règles.</translation>
    </message>
    <message>
        <source>So there is nowhere for {symbols} to go. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Il n’y a donc aucune place pour {symbols}. Barrez-le.</translation>
    </message>
    <message>
        <source>But {symbols} cannot be in two places at once. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Mais {symbols} ne peut pas être à deux positions à la fois. Barrez-le.</translation>
    </message>
    <message>
        <source>It never earned a Fermi, so each of those places is wrong for {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Il n’a jamais obtenu de Fermi, donc aucune de ces positions ne convient à {symbols}.</translation>
    </message>
    <message>
        <source>The lower row has {symbols} instead of {others}, and as many clues.</source>
        <comment>as in: 4; 3</comment>
        <translation>La ligne du dessous a {symbols} au lieu de {others}, et autant d’indices.</translation>
    </message>
    <message>
        <source>{others} is in the code, so {symbols} must be in the code too.</source>
        <comment>as in: 3; 4</comment>
        <translation>{others} est dans le code, donc {symbols} aussi.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Seul {symbols} peut obtenir un indice dans les deux lignes. Il est donc dans le code.</numerusform>
            <numerusform>Seuls {symbols} peuvent obtenir un indice dans les deux lignes. Ils sont donc dans le code.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bagels! Nothing in this row is in the code. Cross out {symbols}.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>Bagels&#xa0;! Rien de cette ligne n’est dans le code. Barrez {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} a obtenu un Bagel et n’est donc pas dans le code. Barrez-le.</numerusform>
            <numerusform>{symbols} ont obtenu des Bagels et ne sont donc pas dans le code. Barrez-les.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Seul {symbols} peut obtenir un indice dans cette ligne.</numerusform>
            <numerusform>Seuls {symbols} peuvent obtenir un indice dans cette ligne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Donc {symbols} est dans le code.</numerusform>
            <numerusform>Donc {symbols} sont dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Donc {symbols} est dans le code. Il a obtenu un Pico&#xa0;: il va ailleurs.</numerusform>
            <numerusform>Donc {symbols} sont dans le code. Ils ont obtenu des Picos&#xa0;: ils vont ailleurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Donc {symbols} est dans le code. Il a obtenu un Fermi&#xa0;: il reste là.</numerusform>
            <numerusform>Donc {symbols} sont dans le code. Ils ont obtenu des Fermis&#xa0;: ils restent là.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Il ne reste que {symbols} pour le Fermi de cette ligne. Il reste donc là.</numerusform>
            <numerusform>Il ne reste que {symbols} pour les Fermis de cette ligne. Ils restent donc là.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Il ne reste aucun indice pour {symbols}. Barrez-le.</numerusform>
            <numerusform>Il ne reste aucun indice pour {symbols}. Barrez-les.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} remplit tout le code. Barrez tous les autres.</numerusform>
            <numerusform>{symbols} remplissent tout le code. Barrez tous les autres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} est bien placé&#xa0;: le Fermi de cette ligne est donc déjà pris.</numerusform>
            <numerusform>{symbols} sont bien placés&#xa0;: les Fermis de cette ligne sont donc déjà pris.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} va ailleurs dans le code&#xa0;: le Pico de cette ligne est donc déjà pris.</numerusform>
            <numerusform>{symbols} vont ailleurs dans le code&#xa0;: les Picos de cette ligne sont donc déjà pris.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} is in the code, and the other places are taken. It goes here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} est dans le code, et les autres positions sont prises. Il va ici.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} a obtenu un Fermi ici&#xa0;: il reste donc là.</numerusform>
            <numerusform>{symbols} ont obtenu des Fermis ici&#xa0;: ils restent donc là.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} a obtenu un Pico ici. Il est dans le code, mais ailleurs.</numerusform>
            <numerusform>{symbols} ont obtenu des Picos ici. Ils sont dans le code, mais ailleurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game, the code never starts with {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Dans cette partie, le code ne commence jamais par {symbols}.</translation>
    </message>
    <message>
        <source>{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} est dedans. Les autres positions sont prises, ou marquées «&#xa0;Pas ici&#xa0;» pour lui. Il va donc ici.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Il ne reste que {symbols} pour l’indice en plus de cette ligne. Il est donc dans le code.</numerusform>
            <numerusform>Il ne reste que {symbols} pour les indices en plus de cette ligne. Ils sont donc dans le code.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s count what is in the code. So far we know {count:one|two|three|four}: {symbols}.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>Comptons ce qui est dans le code. Pour l’instant, on en connaît {count:un|deux|trois|quatre}&#xa0;: {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Cette ligne a un indice. Donc parmi {symbols}, un est dans le code.</numerusform>
            <numerusform>Cette ligne a {count:un|deux|trois|quatre} indices. Donc parmi {symbols}, {count:un|deux|trois|quatre} sont dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>L’indice de cette ligne dit que parmi {symbols}, un est dedans aussi. Cela fait {total:un|deux|trois|quatre} en tout.</numerusform>
            <numerusform>Les indices de cette ligne disent que parmi {symbols}, {count:un|deux|trois|quatre} sont dedans aussi. Cela fait {total:un|deux|trois|quatre} en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>En plus de {others}, un parmi {symbols} doit obtenir un indice ici. Cela fait {total:un|deux|trois|quatre} en tout.</numerusform>
            <numerusform>En plus de {others}, {count:un|deux|trois|quatre} parmi {symbols} doivent obtenir un indice ici. Cela fait {total:un|deux|trois|quatre} en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} obtient un Fermi dans cette ligne. Il ne peut donc pas être son Pico.</numerusform>
            <numerusform>{symbols} obtiennent des Fermis dans cette ligne. Ils ne peuvent donc pas être ses Picos.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.</source>
        <comment>as in: 4</comment>
        <translation>Pour obtenir un Pico, {symbols} doit bouger. Mais il est marqué «&#xa0;Pas ici&#xa0;» aux autres positions vides.</translation>
    </message>
    <message>
        <source>But {symbols} is in the code, and it is marked Not Here in each place left for it!</source>
        <comment>as in: 4</comment>
        <translation>Mais {symbols} est dans le code, et marqué «&#xa0;Pas ici&#xa0;» à chaque position qui lui reste&#xa0;!</translation>
    </message>
    <message>
        <source>This is a tough one! None of my tricks works here.</source>
        <translation>C’est coriace&#xa0;! Aucune de mes astuces ne marche ici.</translation>
    </message>
    <message>
        <source>So here is a little help: {symbols} goes here.</source>
        <comment>as in: 4</comment>
        <translation>Alors voici un coup de pouce&#xa0;: {symbols} va ici.</translation>
    </message>
    <message>
        <source>You crossed out {symbols}. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Vous avez barré {symbols}. Vérifions.</translation>
    </message>
    <message>
        <source>You marked that {symbols} is in the code. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Vous avez marqué que {symbols} est dans le code. Vérifions.</translation>
    </message>
    <message>
        <source>You marked that {symbols} goes in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Vous avez marqué que {symbols} va à cette position. Vérifions.</translation>
    </message>
    <message>
        <source>You marked that {symbols} cannot go in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Vous avez marqué que {symbols} ne peut pas aller à cette position. Vérifions.</translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Sans {symbols} dans le code, cette ligne ne pourrait pas avoir ses indices.</numerusform>
            <numerusform>Sans {symbols} dans le code, ces lignes ne pourraient pas toutes avoir leurs indices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Avec {symbols} dans le code, cette ligne aurait d’autres indices.</numerusform>
            <numerusform>Avec {symbols} dans le code, une de ces lignes aurait d’autres indices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Avec {symbols} à cette position, cette ligne aurait d’autres indices.</numerusform>
            <numerusform>Avec {symbols} à cette position, une de ces lignes aurait d’autres indices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Sans {symbols} à cette position, cette ligne aurait d’autres indices.</numerusform>
            <numerusform>Sans {symbols} à cette position, une de ces lignes aurait d’autres indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>No code could have that mark on {symbols} and your other marks too.</source>
        <comment>as in: 4</comment>
        <translation>Aucun code ne convient à la fois à cette marque sur {symbols} et à vos autres marques.</translation>
    </message>
    <message>
        <source>So let&apos;s rub out that mark on {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Effaçons donc cette marque sur {symbols}.</translation>
    </message>
    <message>
        <source>With these marks, this row cannot earn its clues!</source>
        <translation>Avec ces marques, cette ligne ne peut pas avoir ses indices&#xa0;!</translation>
    </message>
    <message>
        <source>a better guess</source>
        <comment>beside a code, in a review</comment>
        <translation>un meilleur essai</translation>
    </message>
    <message>
        <source>Your marks are cleared.</source>
        <translation>Vos marques sont effacées.</translation>
    </message>
    <message>
        <source>The count starts afresh.</source>
        <translation>Le compte repart de zéro.</translation>
    </message>
    <message>
        <source>“{name}…” is too long: a name can have at most {limit} characters.</source>
        <comment>as in: Ana; 40</comment>
        <translation>«&#xa0;{name}…&#xa0;» est trop long&#xa0;: un nom a au plus {limit} caractères.</translation>
    </message>
    <message>
        <source>{name} has been removed. To bring them back, choose Players in the Game menu.</source>
        <comment>as in: Ana</comment>
        <translation>Le profil de {name} a été retiré. Pour le rétablir, choisissez Joueurs dans le menu Jeu.</translation>
    </message>
    <message>
        <source>The record of {name} cannot be read.</source>
        <comment>as in: Ana</comment>
        <translation>Le profil de {name} est illisible.</translation>
    </message>
    <message>
        <source>If you marked only what had to follow, your first pretend mark is wrong.</source>
        <translation>Si vous n’avez marqué que ce qui en découle, votre première marque imaginaire est fausse.</translation>
    </message>
    <message>
        <source>To test that, press What If, and then a lit tile.</source>
        <translation>Pour le tester, appuyez sur «&#xa0;Et si&#xa0;», puis sur une case éclairée.</translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Comptez les indices de la ligne {rows}</numerusform>
            <numerusform>Comptez les indices des lignes {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the keys that are not crossed out</source>
        <translation>Regardez les touches non barrées</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>stop on the path</comment>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>You solved a Hard puzzle alone, and you can say why.</source>
        <translation>Vous avez résolu une énigme difficile sans aide, et vous savez dire pourquoi.</translation>
    </message>
    <message>
        <source>With no miss, you earn three stars.</source>
        <translation>Sans erreur, on gagne trois étoiles.</translation>
    </message>
    <message>
        <source>That&apos;s Why</source>
        <translation>Voilà pourquoi</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>How do you know?</source>
        <translation>Comment le savez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>Prouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Can&apos;t Tell Yet</source>
        <translation>On ne sait pas</translation>
    </message>
    <message>
        <source>Tab moves between the board and the buttons.</source>
        <translation>Tab passe du plateau aux boutons, et inversement.</translation>
    </message>
    <message>
        <source>Good, it broke!</source>
        <comment>a row, by pretending</comment>
        <translation>Bien, ça ne colle pas&#xa0;!</translation>
    </message>
    <message>
        <source>Your mark on {symbols} is true. The reason is what is lit.</source>
        <comment>as in: 4</comment>
        <translation>Votre marque sur {symbols} est juste. Ce qui est éclairé montre pourquoi.</translation>
    </message>
    <message>
        <source>{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.</source>
        <comment>as in: 4</comment>
        <translation>{symbols}, c’est un grand saut, et je ne vous suis pas encore. Faites d’abord un plus petit pas.</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>Ajouter des joueurs</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>the players</comment>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>%n joueur sera ajouté&#xa0;:</numerusform>
            <numerusform>%n joueurs seront ajoutés&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n nouvelle partie</numerusform>
            <numerusform>%n nouvelles parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n nouvelle étoile</numerusform>
            <numerusform>%n nouvelles étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>Travail en cours</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Rien de nouveau</translation>
    </message>
    <message>
        <source>Whose work is this? Names still to choose: {count}</source>
        <comment>as in: 2</comment>
        <translation>À qui est ce travail&#xa0;? Noms encore à choisir&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <comment>as in: Ana</comment>
        <translation>{name} (retiré)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ne pas importer</translation>
    </message>
    <message>
        <source>{name} is a player already, and is left out. If this is someone else, add an initial.</source>
        <comment>as in: Sam</comment>
        <translation>{name} existe déjà. Si c’est une autre personne, ajoutez une initiale.</translation>
    </message>
    <message>
        <source>{name}: this player starts afresh. To get the removed one back instead, use Restore.</source>
        <comment>as in: Sam</comment>
        <translation>{name}&#xa0;: ce joueur repart de zéro. Pour retrouver celui qui a été retiré, utilisez Rétablir.</translation>
    </message>
    <message>
        <source>Remove {names}? Their latest games could not be saved, and will be lost.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Retirer {names}&#xa0;? Les dernières parties n’ont pas pu être enregistrées et seront perdues.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>%n joueur retiré.</numerusform>
            <numerusform>%n joueurs retirés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their games and stars are kept, until you delete them for good.</source>
        <translation>Leurs parties et leurs étoiles sont conservées jusqu’à leur suppression définitive.</translation>
    </message>
    <message>
        <source>Removed Players</source>
        <translation>Joueurs retirés</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Supprimer définitivement…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>%n joueur rétabli.</numerusform>
            <numerusform>%n joueurs rétablis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all the games and stars of {names}? This cannot be undone.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Supprimer toutes les parties et les étoiles de {names}&#xa0;? C’est irréversible.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>%n joueur supprimé.</numerusform>
            <numerusform>%n joueurs supprimés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Supprimer définitivement</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <comment>where a pupil stands</comment>
        <translation>En ce moment</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Dernière fois</translation>
    </message>
    <message>
        <source>Sorted by Name</source>
        <translation>Tri par nom</translation>
    </message>
    <message>
        <source>Sorted by Need</source>
        <translation>Tri par besoin</translation>
    </message>
    <message>
        <source>Sorted by Date</source>
        <translation>Tri par date</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a table</comment>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of the path</comment>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>%n joueur a besoin d’aide.</numerusform>
            <numerusform>%n joueurs ont besoin d’aide.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>Personne n’est bloqué.</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>Besoin d’aide</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Undo Import</source>
        <translation>Annuler l’import</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>{name} is left out.</source>
        <comment>as in: Ana</comment>
        <translation>{name} n’y figure pas.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Choose your name.</source>
        <translation>Choisissez votre nom.</translation>
    </message>
    <message>
        <source>Has not begun</source>
        <translation>N’a pas commencé</translation>
    </message>
    <message>
        <source>Proved a Hard puzzle</source>
        <translation>A prouvé une énigme difficile</translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>A perdu %n partie</numerusform>
            <numerusform>A perdu ses %n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>Bloque sur «&#xa0;{name}&#xa0;»&#xa0;: %n abandon</numerusform>
            <numerusform>Bloque sur «&#xa0;{name}&#xa0;»&#xa0;: %n abandons</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck on “{name}”: {right} of {count} right</source>
        <comment>as in: Swap; 3 of 10</comment>
        <translation>Bloque sur «&#xa0;{name}&#xa0;»&#xa0;: {right} sur {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Il y a %n jour</numerusform>
            <numerusform>Il y a %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try</source>
        <comment>puzzles solved</comment>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>With help or retries</source>
        <comment>puzzles solved</comment>
        <translation>Avec aide ou plusieurs essais</translation>
    </message>
    <message>
        <source>Given up</source>
        <comment>puzzles</comment>
        <translation>Abandons</translation>
    </message>
    <message>
        <source>Won {wins} of {count}</source>
        <comment>games, as in: 3 of 5</comment>
        <translation>Gagnées&#xa0;: {wins} sur {count}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is not a file that Bagels has exported.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} n’est pas un fichier exporté par Bagels.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Export it again.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} est abîmé ou incomplet. Exportez-le de nouveau.</translation>
    </message>
    <message>
        <source>{name} is from a newer version of Bagels. Upgrade this one first.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} vient d’une version plus récente de Bagels. Mettez d’abord celle-ci à jour.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} MB.</source>
        <comment>as in: Ana.bagels; 64</comment>
        <translation>{name} est trop gros&#xa0;: un export contient au plus {limit} Mo.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>{path} est illisible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3</comment>
        <translation>fr_FR</translation>
    </message>
    <message>
        <source>Every place is filled. Press Go.</source>
        <translation>Toutes les positions sont remplies. Appuyez sur «&#xa0;Valider&#xa0;».</translation>
    </message>
    <message>
        <source>Prove It</source>
        <translation>Prouvez-le</translation>
    </message>
    <message>
        <source>Code-Breaking Game</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Jeu de déduction</translation>
    </message>
    <message>
        <source>Guess the secret code from its clues</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Devinez le code secret grâce aux indices</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <comment>in the Windows setup</comment>
        <translation>Raccourci sur le bureau</translation>
    </message>
    <message>
        <source>Bagels is open. Close it, then try again.</source>
        <comment>in the Windows setup</comment>
        <translation>Bagels est ouvert. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>NSIS&apos;s name for this language, such as PortugueseBR</comment>
        <translation>French</translation>
    </message>
    <message>
        <source>What about {symbol}?</source>
        <comment>as in: 4</comment>
        <translation>Et {symbol}&#xa0;?</translation>
    </message>
    <message>
        <source>Give the clues</source>
        <translation>Donnez les indices</translation>
    </message>
    <message>
        <source>{others} has this place in the code. So {symbols} must move, and earns a Pico here.</source>
        <comment>as in: 3; 4</comment>
        <translation>{others} occupe cette position du code. Donc {symbols} doit bouger, et obtient un Pico ici.</translation>
    </message>
    <message>
        <source>{symbols} cannot both stay in that place and leave it. So it is not in the code.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} ne peut pas à la fois rester là et bouger. Il n’est donc pas dans le code.</translation>
    </message>
    <message>
        <source>The secret code is {code}.</source>
        <comment>as in: 462</comment>
        <translation>Le code secret est {code}.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <comment>as in: 462</comment>
        <translation>Le code était {code}.</translation>
    </message>
    <message>
        <source>Lit: {symbols}.</source>
        <comment>as in: 1, 2 and 3</comment>
        <translation>Éclairé&#xa0;: {symbols}.</translation>
    </message>
    <message>
        <source>Shall I teach you a trick?</source>
        <translation>Je vous apprends une astuce&#xa0;?</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <comment>as in: Guess 2 of 6</comment>
        <translation>Essai {number} sur {limit}</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <comment>as in: row 2</comment>
        <translation>Corrigez la ligne {row}</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <comment>as in: 462</comment>
        <translation>Est-ce {guess}&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>J’ai trouvé du premier coup</numerusform>
            <numerusform>J’ai trouvé en {count:un|deux|trois|quatre|cinq|six|sept|huit} essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Trouvé du premier coup</numerusform>
            <numerusform>Trouvé en {count:un|deux|trois|quatre|cinq|six|sept|huit} essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>Il reste un code</numerusform>
            <numerusform>Il reste {count} codes</numerusform>
        </translation>
    </message>
    <message>
        <source>Help or retry</source>
        <comment>puzzles solved with either</comment>
        <translation>Aide ou erreur</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Trouvez le code secret&#xa0;: un chiffre.</numerusform>
            <numerusform>Trouvez le code secret&#xa0;: {count:un|deux|trois|quatre|cinq|six} chiffres différents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Trouvez le code secret&#xa0;: un émoji.</numerusform>
            <numerusform>Trouvez le code secret&#xa0;: {count:un|deux|trois|quatre|cinq|six} émojis différents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Trouvez le code secret&#xa0;: un chiffre.</numerusform>
            <numerusform>Trouvez le code secret&#xa0;: {count:un|deux|trois|quatre|cinq|six} chiffres (répétitions permises).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Trouvez le code secret&#xa0;: un émoji.</numerusform>
            <numerusform>Trouvez le code secret&#xa0;: {count:un|deux|trois|quatre|cinq|six} émojis (répétitions permises).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Un code a un chiffre.</numerusform>
            <numerusform>Un code a {count:un|deux|trois|quatre|cinq|six} chiffres différents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Un code a un émoji.</numerusform>
            <numerusform>Un code a {count:un|deux|trois|quatre|cinq|six} émojis différents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Un code a un chiffre.</numerusform>
            <numerusform>Un code a {count:un|deux|trois|quatre|cinq|six} chiffres (répétitions permises).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Un code a un émoji.</numerusform>
            <numerusform>Un code a {count:un|deux|trois|quatre|cinq|six} émojis (répétitions permises).</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a code, then press Go to copy the challenge.</source>
        <translation>Tapez un code, puis validez pour copier le défi.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type a code, then press Go.</source>
        <translation>Pendant que l’autre regarde ailleurs, tapez un code, puis validez.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>Aucun code ne donne ces indices à l’essai de la ligne {rows}. Répondez de nouveau, ou tapez votre code.</numerusform>
            <numerusform>Aucun code ne convient à la fois aux lignes {rows}. Choisissez-en une à corriger, ou tapez votre code.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that my guess earns, then press Go.</source>
        <translation>Donnez les indices de mon essai, puis validez.</translation>
    </message>
    <message>
        <source>Think of a code.</source>
        <translation>Pensez à un code.</translation>
    </message>
    <message>
        <source>Type a guess, give the clues that it earned, then press Go.</source>
        <translation>Tapez un essai, donnez ses indices, puis validez.</translation>
    </message>
    <message>
        <source>This game counts for {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Cette partie compte pour {name}.</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>C’est le code du {day}. Une partie en retard ne change pas votre série quotidienne.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>Il reste un essai.</numerusform>
            <numerusform>Il reste {count:un|deux|trois|quatre|cinq|six|sept|huit} essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Essayez la même énigme&#xa0;: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Essayez le même code&#xa0;: {challenge}</translation>
    </message>
    <message>
        <source>Solved, by difficulty</source>
        <translation>Résolues, par niveau</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} est dedans, et cette ligne n’a pas de Pico. Il est donc bien placé&#xa0;: il reste là.</numerusform>
            <numerusform>{symbols} sont dedans, et cette ligne n’a pas de Pico. Ils sont donc bien placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} est dedans aussi, donc il obtient un Fermi. Il est bien placé&#xa0;: il reste là.</numerusform>
            <numerusform>{symbols} sont dedans aussi, donc ils obtiennent les Fermis. Ils sont bien placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} est dedans, et cette ligne n’a pas de Fermi. Il est donc mal placé&#xa0;: il bouge.</numerusform>
            <numerusform>{symbols} sont dedans, et cette ligne n’a pas de Fermi. Ils sont donc mal placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} est dedans aussi, donc il obtient un Pico. Il est mal placé&#xa0;: il bouge.</numerusform>
            <numerusform>{symbols} sont dedans aussi, donc ils obtiennent les Picos. Ils sont mal placés.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Cette ligne n’a pas de Fermi. Donc si {symbols} est dans le code, il doit aller ailleurs.</translation>
    </message>
    <message>
        <source>Only Pico is left. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Il ne reste que Pico. Donc si {symbols} est dans le code, il doit aller ailleurs.</translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Cette ligne n’a pas de Pico. Donc si {symbols} est dans le code, il doit rester à cette position.</numerusform>
            <numerusform>Cette ligne n’a pas de Pico. Donc parmi {symbols}, ce qui est dans le code doit rester à sa position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Il ne reste que Fermi. Donc si {symbols} est dans le code, il doit rester à cette position.</numerusform>
            <numerusform>Il ne reste que Fermi. Donc si {symbols} sont dans le code, ils doivent rester à ces positions.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} cannot earn a Pico in this row either. So it must stay in this place too.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} ne peut pas non plus obtenir de Pico dans cette ligne. Il doit donc aussi rester à cette position.</translation>
    </message>
    <message>
        <source>The code has empty places. These rows try {symbols} in one after the other.</source>
        <comment>as in: 4</comment>
        <translation>Le code a des positions vides. Ces lignes y essaient {symbols}, une position après l’autre.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Cette ligne a aussi {symbols}&#xa0;: il obtient donc un indice ici aussi.</numerusform>
            <numerusform>Cette ligne a aussi {symbols}&#xa0;: ils obtiennent donc autant d’indices ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>We counted {length:one|two|three|four}, which is the whole code. So the rest are out: {symbols}.</source>
        <comment>as in: three; 4 and 5</comment>
        <translation>On en a compté {length:un|deux|trois|quatre}&#xa0;: c’est tout le code. Le reste est donc exclu&#xa0;: {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>Il en faut encore un. À part ce qu’on a compté, il ne reste que {symbols}. Il est donc dedans.</numerusform>
            <numerusform>Il en faut encore {count:un|deux|trois|quatre}. À part ce qu’on a compté, il ne reste que {symbols}. Ils sont donc dedans.</numerusform>
        </translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that fits every clue.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Si c’était le code, la ligne {row} obtiendrait {instead}, pas {clues}. Tentez un essai qui convient à tous les indices.</translation>
    </message>
    <message>
        <source>Your real marks already break this. Stop pretending, and check them.</source>
        <translation>Vos vraies marques cassent déjà cela. Arrêtez d’imaginer, et vérifiez-les.</translation>
    </message>
    <message>
        <source>Too many emoji!</source>
        <translation>Trop d’émojis&#xa0;!</translation>
    </message>
    <message>
        <source>Too many digits!</source>
        <translation>Trop de chiffres&#xa0;!</translation>
    </message>
    <message>
        <source>No place is left for {symbol}!</source>
        <comment>as in: 4</comment>
        <translation>Plus de place pour {symbol}&#xa0;!</translation>
    </message>
    <message>
        <source>Choose its tile.</source>
        <translation>Choisissez sa case.</translation>
    </message>
    <message>
        <source>One of these rows has more clues. Both rows have {symbols}, so look at what has changed.</source>
        <comment>as in: 4 and 5</comment>
        <translation>Une de ces lignes a plus d’indices. Les deux ont {symbols}, donc regardez ce qui a changé.</translation>
    </message>
    <message>
        <source>The other clues hide among {others}. This row has no more clues, so cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Les autres indices se cachent parmi {others}. Il n’en reste plus dans cette ligne, donc barrez {symbols}.</translation>
    </message>
    <message>
        <source>This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, press Go again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Ce ne peut pas être le code&#x202f;: la ligne {row} donnerait {instead}, pas {clues}. Pour le jouer quand même, appuyez encore sur Valider.</translation>
    </message>
    <message>
        <source>Type it.</source>
        <translation>Tapez-le.</translation>
    </message>
    <message>
        <source>The key trick was “{name}”.</source>
        <comment>as in: Swap</comment>
        <translation>L’astuce clé était «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Press Go!</source>
        <translation>Validez&#xa0;!</translation>
    </message>
    <message>
        <source>You can finish it!</source>
        <translation>Vous pouvez finir&#xa0;!</translation>
    </message>
    <message>
        <source>Type any guess, and press Go.</source>
        <translation>Tapez n’importe quel essai, puis validez.</translation>
    </message>
    <message>
        <source>Press “{button}”</source>
        <comment>as in: In</comment>
        <translation>Appuyez sur «&#xa0;{button}&#xa0;»</translation>
    </message>
    <message>
        <source>Press the lit place</source>
        <translation>Appuyez sur la position éclairée</translation>
    </message>
    <message>
        <source>Press the lit {symbols}</source>
        <comment>as in: 4 and 5</comment>
        <translation>Appuyez là où c’est éclairé&#xa0;: {symbols}</translation>
    </message>
    <message>
        <source>Open!</source>
        <comment>of a safe</comment>
        <translation>Ouvert&#xa0;!</translation>
    </message>
    <message>
        <source>Open it together</source>
        <translation>Ouvrons-le ensemble</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>Encore {count:un|deux|trois} pour gagner le prix&#xa0;!</numerusform>
            <numerusform>Encore {count:un|deux|trois} pour gagner le prix&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark what you find out. Then type the code.</source>
        <translation>Marquez ce que vous découvrez. Puis tapez le code.</translation>
    </message>
    <message>
        <source>On to the next safe!</source>
        <translation>En route vers le coffre suivant&#x202f;!</translation>
    </message>
    <message>
        <source>Now you try!</source>
        <translation>À vous&#xa0;!</translation>
    </message>
    <message>
        <source>Teamwork!</source>
        <translation>Quelle équipe&#xa0;!</translation>
    </message>
    <message>
        <source>This is tricky. Ask a grown-up to try one with you.</source>
        <translation>Ce n’est pas facile. Demandez à un adulte d’en essayer un avec vous.</translation>
    </message>
    <message>
        <source>For gold, open it without Hint.</source>
        <translation>Pour avoir de l’or, ouvrez-le sans Conseil.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Bien essayé&#xa0;!</translation>
    </message>
    <message>
        <source>Hide Tools</source>
        <translation>Ranger les outils</translation>
    </message>
    <message>
        <source>Cross out and circle digits on the board. That is not help.</source>
        <translation>Barrez et entourez des chiffres sur le plateau. Ce n’est pas une aide.</translation>
    </message>
    <message>
        <source>What the marks say</source>
        <translation>D’après les marques</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>Add their work to</source>
        <translation>Ajouter son travail à</translation>
    </message>
    <message>
        <source>Export copies everyone to other computers. Import brings their work back.</source>
        <translation>Exporter copie tout le monde vers d’autres ordinateurs. Importer rapporte leur travail.</translation>
    </message>
    <message>
        <source>New PIN…</source>
        <translation>Nouveau PIN…</translation>
    </message>
    <message>
        <source>Did not see that {guess} earns {clues}.</source>
        <comment>as in: 147; Pico</comment>
        <translation>N’a pas vu que {guess} donne {clues}.</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>Le premier essai</translation>
    </message>
    <message>
        <source>{guess} could have been the code, and no guess was clearly better.</source>
        <comment>as in: 462</comment>
        <translation>{guess} pouvait être le code, et aucun essai n’était nettement meilleur.</translation>
    </message>
    <message>
        <source>{guess} could tell you nothing new, and {better} could.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} ne pouvait rien vous apprendre, mais {better}, si.</translation>
    </message>
    <message>
        <source>With {better} you could be sure to win in time. With {guess} you could not.</source>
        <comment>as in: 057; 462</comment>
        <translation>Avec {better}, gagner à temps était certain. Avec {guess}, non.</translation>
    </message>
    <message>
        <source>{better} gave you a better chance to win in time than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>{better} donnait plus de chances de gagner à temps que {guess}.</translation>
    </message>
    <message>
        <source>{better} usually cracks the code sooner than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>{better} trouve en général le code plus tôt que {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>Vous pouviez déjà barrer {symbols}, donc {better} s’en passe.</numerusform>
            <numerusform>Vous pouviez déjà barrer {symbols}, donc {better} s’en passe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Vous pouviez déjà savoir que {symbols} est dedans, donc {better} le contient.</numerusform>
            <numerusform>Vous pouviez déjà savoir que {symbols} sont dedans, donc {better} les contient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Vous pouviez déjà savoir où va {symbols}, donc {better} l’y met.</numerusform>
            <numerusform>Vous pouviez déjà savoir où vont {symbols}, donc {better} les y met.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could already tell that {symbols} cannot go there. {better} avoids that.</source>
        <comment>as in: 4 and 5; 542</comment>
        <translation>Vous pouviez déjà exclure cette position pour {symbols}. {better} l’évite.</translation>
    </message>
    <message>
        <source>Chance to win: {chance} with {guess}, and {best_chance} with {best}.</source>
        <comment>as in: 37.5%; 462; 100%; 057</comment>
        <translation>Chances de gagner&#xa0;: {chance} avec {guess}, et {best_chance} avec {best}.</translation>
    </message>
    <message>
        <source>Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.</source>
        <comment>as in: 2.00; 462; 1.50; 057</comment>
        <translation>Essais nécessaires en moyenne&#xa0;: {guesses} avec {guess}, et {best_guesses} avec {best}.</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <comment>as in: Answer Fermi</comment>
        <translation>Répondre {clue}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>Nou&amp;velle partie</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Put the brackets on a place of the secret</source>
        <translation>Mettre les crochets sur une position du code secret</translation>
    </message>
    <message>
        <source>Marking Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>&amp;Tout effacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Just a Guess</source>
        <translation>Juste un &amp;essai</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>App&amp;rendre</translation>
    </message>
    <message>
        <source>Read Aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>&amp;Solution</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Partager</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>&amp;Copier ce code comme défi</translation>
    </message>
    <message>
        <source>&amp;Ways to Play</source>
        <translation>&amp;Façons de jouer</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>&amp;Relever un défi…</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Personnalisé…</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>Pr&amp;ogrès</translation>
    </message>
    <message>
        <source>Pl&amp;ayers…</source>
        <translation>Jo&amp;ueurs…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Fiches…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Show Settings Folder</source>
        <translation>&amp;Afficher le dossier des réglages</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>À &amp;propos de Bagels</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;grandir</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Taille réelle</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Close what is open</source>
        <translation>Fermer ce qui est ouvert</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>menu</comment>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <comment>menu</comment>
        <translation>Rè&amp;gles</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>&amp;Parties en cours</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>S&amp;ystème</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>Ani&amp;mations</source>
        <translation>An&amp;imations</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>La&amp;ngue</translation>
    </message>
    <message>
        <source>&amp;Place Values</source>
        <translation>&amp;Valeurs de position</translation>
    </message>
    <message>
        <source>&amp;Read Everything Aloud</source>
        <translation>&amp;Tout lire à voix haute</translation>
    </message>
    <message>
        <source>The latest games of {names} could not be saved, and will be lost if you close now.</source>
        <comment>as in: of Ana and Bo</comment>
        <translation>Les dernières parties de {names} n’ont pas pu être enregistrées et seront perdues si vous fermez maintenant.</translation>
    </message>
    <message>
        <source>What else must be true then? Mark it.</source>
        <translation>Alors, quoi d’autre doit être vrai&#xa0;? Marquez-le.</translation>
    </message>
    <message>
        <source>Make one pretend mark.</source>
        <translation>Faites une marque imaginaire.</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Difficile</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Un chiffre</numerusform>
            <numerusform>{count:Un|Deux|Trois|Quatre|Cinq|Six} chiffres différents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Un émoji</numerusform>
            <numerusform>{count:Un|Deux|Trois|Quatre|Cinq|Six} émojis différents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Un chiffre</numerusform>
            <numerusform>{count:Un|Deux|Trois|Quatre|Cinq|Six} chiffres (répétitions permises)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Un émoji</numerusform>
            <numerusform>{count:Un|Deux|Trois|Quatre|Cinq|Six} émojis (répétitions permises)</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <comment>as in: 2; 462; Fermi Pico</comment>
        <translation>Ligne {row}&#xa0;: {guess} donne {clues}.</translation>
    </message>
    <message>
        <source>Lit in the secret code: {place}.</source>
        <comment>as in: Second</comment>
        <translation>En évidence dans le code secret&#xa0;: {place}.</translation>
    </message>
    <message>
        <source>Lit: {symbol}, {place}.</source>
        <comment>as in: Lit: 4, Second.</comment>
        <translation>En évidence&#xa0;: {symbol}, {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>un Fermi</numerusform>
            <numerusform>{count:un|deux|trois|quatre} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>un Pico</numerusform>
            <numerusform>{count:un|deux|trois|quatre} Picos</numerusform>
        </translation>
    </message>
    <message>
        <source>Only Ones Left</source>
        <comment>the name of a trick</comment>
        <translation>Ce qui reste</translation>
    </message>
    <message>
        <source>All Used Up</source>
        <comment>the name of a trick</comment>
        <translation>Déjà pris</translation>
    </message>
    <message>
        <source>Stay or Move</source>
        <comment>the name of a trick</comment>
        <translation>Rester ou bouger</translation>
    </message>
    <message>
        <source>Last Place</source>
        <comment>the name of a trick</comment>
        <translation>Dernière place</translation>
    </message>
    <message>
        <source>No Room</source>
        <comment>the name of a trick</comment>
        <translation>Plus de place</translation>
    </message>
    <message>
        <source>Same Spot</source>
        <comment>the name of a trick</comment>
        <translation>Même endroit</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>the name of a trick</comment>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Count Up</source>
        <comment>the name of a trick</comment>
        <translation>Faire le compte</translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Trouvez {length:un|deux|trois|quatre} chiffres différents, en un essai.</numerusform>
            <numerusform>Trouvez {length:un|deux|trois|quatre} chiffres différents, en {count:un|deux|trois|quatre|cinq|six|sept|huit} essais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Trouvez {length:un|deux|trois|quatre} émojis différents, en un essai.</numerusform>
            <numerusform>Trouvez {length:un|deux|trois|quatre} émojis différents, en {count:un|deux|trois|quatre|cinq|six|sept|huit} essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progrès en</translation>
    </message>
    <message>
        <source>Reset this tally</source>
        <translation>Réinitialiser ces scores</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>S&apos;exercer</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Cette ligne a un indice pour sa seule case.</numerusform>
            <numerusform>Cette ligne a {count:un|deux|trois|quatre} indices, un par case.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>{symbols} est dans le code&#xa0;: le seul indice de cette ligne est donc déjà pris.</numerusform>
            <numerusform>{symbols} sont dans le code&#xa0;: les {count:un|deux|trois|quatre} indices de cette ligne sont donc déjà pris.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} would have to move. But the other places are taken, by {others}.</source>
        <comment>as in: 4; 2 and 3</comment>
        <translation>Pour obtenir un Pico, {symbols} devrait bouger. Mais les autres positions sont prises, par {others}.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Parmi {symbols}, un est dans le code, et déjà bien placé.</numerusform>
            <numerusform>Parmi {symbols}, {count:un|deux|trois|quatre} sont dans le code, et déjà bien placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Parmi {symbols}, un est dans le code, mais à une autre position.</numerusform>
            <numerusform>Parmi {symbols}, {count:un|deux|trois|quatre} sont dans le code, mais à d’autres positions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Parmi {symbols}, un est dans le code.</numerusform>
            <numerusform>Parmi {symbols}, {count:un|deux|trois|quatre} sont dans le code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Un seul d’entre eux est déjà bien placé.</numerusform>
            <numerusform>Seuls {count:un|deux|trois|quatre} d’entre eux sont déjà bien placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Seul ce code convient à tous les indices.</numerusform>
            <numerusform>Seuls ces {count:un|deux|trois|quatre|cinq|six} codes conviennent à tous les indices. L’un d’eux est le code secret.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} est dans le code, à la même position. Cela donne un Fermi.</numerusform>
            <numerusform>{symbols} sont dans le code, aux mêmes positions. Chacun donne un Fermi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} est dans le code, mais à une autre position. Cela donne un Pico.</numerusform>
            <numerusform>{symbols} sont dans le code, mais à d&apos;autres positions. Chacun donne un Pico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} n&apos;est pas dans le code, et ne donne rien.</numerusform>
            <numerusform>{symbols} ne sont pas dans le code, et ne donnent rien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in this row is in the code. That is called Bagels.</source>
        <translation>Rien de cette ligne n&apos;est dans le code. On dit alors Bagels.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <comment>as in: 462; 2</comment>
        <translation>Vous avez déjà essayé {guess} à la ligne {row}. Tapez un autre essai.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <comment>as in: 4</comment>
        <translation>Avec ces règles, aucun code ni essai ne commence par {symbol}.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. This is a new game.</source>
        <comment>as in: 462</comment>
        <translation>Vous avez abandonné la partie précédente. Son code était {code}. Voici une nouvelle partie.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. Back to solo play.</source>
        <comment>as in: 462</comment>
        <translation>Vous avez abandonné la partie précédente. Son code était {code}. Retour en solo.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count:one|two|three|four|five|six}.</source>
        <translation>Cette réponse est impossible&#xa0;: avec dix symboles seulement, l’essai et votre code en partagent au moins {count:un|deux|trois|quatre|cinq|six}.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>{guess} est trop long&#xa0;: avec ces règles, un code a %n position.</numerusform>
            <numerusform>{guess} est trop long&#xa0;: avec ces règles, un code a %n positions.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <comment>as in: 462</comment>
        <translation>{guess} utilise deux fois un symbole, et ces règles ne permettent pas les répétitions.</translation>
    </message>
    <message>
        <source>would earn more clues than these</source>
        <comment>under a row</comment>
        <translation>donnerait plus d’indices que cela</translation>
    </message>
    <message>
        <source>cannot earn these clues</source>
        <comment>under a row</comment>
        <translation>ne peut pas obtenir ces indices</translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>Vous avez gagné une étoile.</numerusform>
            <numerusform>Vous avez gagné {count:un|deux|trois} étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Vous avez gagné au code du {day}. Cette partie n’est pas dans l’historique.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Vous avez perdu au code du {day}. Cette partie n’est pas dans l’historique.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>{challenge} est copié. Envoyez-le à un ami, qui le collera dans Bagels.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <comment>as in: 2</comment>
        <translation>Ce code de défi est incomplet. Caractères manquants&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <comment>as in: 200</comment>
        <translation>Ce texte dépasse {limit} caractères. Ne collez que le code du défi.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <comment>as in: a path</comment>
        <translation>Votre profil se trouve dans {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <comment>as in: 200</comment>
        <translation>Le coach est indisponible avec ces règles&#xa0;: elles permettent plus de {limit} codes, trop pour les examiner.</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Bagels ne peut pas enregistrer dans {folder}&#xa0;: {cause}. Vous pouvez continuer&#xa0;; tout sera enregistré dès que possible.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <comment>as in: a path</comment>
        <translation>L’historique était endommagé&#xa0;: un nouveau commence. Vos scores sont intacts. Le fichier endommagé est conservé sous {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <comment>as in: a path</comment>
        <translation>Une version plus récente de Bagels a écrit {path}, qui reste donc tel quel. Vos scores sont toujours enregistrés.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>L’historique dans {path} est inutilisable pour l’instant&#xa0;: {cause}. Vos scores sont toujours enregistrés, et vos parties seront ajoutées plus tard.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Le nom {name} est déjà pris.</translation>
    </message>
    <message>
        <source>The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that player, or save the file again as UTF-8.</source>
        <comment>as in: a path</comment>
        <translation>Le nom dans {path} est illisible, car le fichier n’est pas enregistré en UTF-8. Renommez ce joueur, ou enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>{name} has been added as a new player.</source>
        <comment>as in: Ana</comment>
        <translation>{name} figure maintenant parmi les joueurs.</translation>
    </message>
    <message>
        <source>There can be at most {limit} players. Remove one first.</source>
        <comment>as in: 200</comment>
        <translation>Il peut y avoir {limit} joueurs au plus. Retirez-en un d’abord.</translation>
    </message>
    <message>
        <source>The players could not be changed: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Impossible de modifier les joueurs&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <comment>as in: a path</comment>
        <translation>Enregistré sous {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Impossible d’écrire {path}&#xa0;: {cause}. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <comment>as in: a path</comment>
        <translation>Un problème est survenu, mais votre profil est intact. Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>What If</source>
        <comment>the name of a trick</comment>
        <translation>Et si</translation>
    </message>
    <message>
        <source>The Clues</source>
        <translation>Les indices</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>Give every clue, then press Go.</source>
        <translation>Donnez tous les indices, puis validez.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as the player chosen</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renommer un joueur</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>Ce profil est illisible</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>Étoile</numerusform>
            <numerusform>Étoiles</numerusform>
        </translation>
    </message>
</context>
</TS>
