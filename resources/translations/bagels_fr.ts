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
        <source>Put the coach&apos;s guess in the row. The game is marked as helped: a win still counts, but does not add to your streak.</source>
        <translation>Place l’essai du coach dans la ligne. La partie est alors assistée&#xa0;: une victoire compte, mais n’allonge pas votre série.</translation>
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
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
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
        <source>My Code</source>
        <translation>Mon code</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>À propos de Bagels</translation>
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
        <source>Symbols may &amp;repeat</source>
        <translation>Les symboles peuvent se &amp;répéter</translation>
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
        <source>&amp;Length:</source>
        <translation>&amp;Longueur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Clues:</source>
        <translation>&amp;Indices&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Symbols:</source>
        <translation>&amp;Symboles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Guesses:</source>
        <translation>&amp;Essais&#xa0;:</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels&#xa0;: aucun chiffre n’est dans le code.</translation>
    </message>
    <message>
        <source>Pico: a digit is in the code, but in another place. Here, 3 and 1.</source>
        <translation>Pico&#xa0;: un chiffre est dans le code, mais à une autre place. Ici, 3 et 1.</translation>
    </message>
    <message>
        <source>Fermi: a digit is in its right place. Fermis always come first, so the order of the clues gives no place away.</source>
        <translation>Fermi&#xa0;: un chiffre est à la bonne place. Les Fermis viennent toujours en premier&#xa0;: l’ordre des indices ne trahit aucune place.</translation>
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
        <source>The computer hides three different digits; the first may be 0. You have six guesses, and each earns clues. Suppose that the code is 123:</source>
        <translation>L’ordinateur cache trois chiffres différents&#xa0;; le premier peut être 0. Vous avez six essais, et chacun rapporte des indices. Supposons que le code soit 123&#xa0;:</translation>
    </message>
    <message>
        <source>The brackets mark where the next digit goes. Type or click three digits, then press Go. New Game in the middle of a game counts as a loss; closing the window does not.</source>
        <translation>Les crochets indiquent où ira le prochain chiffre. Tapez ou cliquez trois chiffres, puis validez. «&#xa0;Nouvelle partie&#xa0;» en cours de partie compte comme une défaite&#xa0;; fermer la fenêtre, non.</translation>
    </message>
    <message>
        <source>Typing a digit that is already in the row takes it out again.</source>
        <translation>Taper un chiffre déjà présent dans la ligne l’en retire.</translation>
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
        <source>Note a digit: ruled out, in the code, unmarked (or right-click it)</source>
        <translation>Annoter un chiffre&#xa0;: exclu, dans le code, sans marque (ou clic droit)</translation>
    </message>
    <message>
        <source>Read earlier rows, or pick one to correct</source>
        <translation>Relire les lignes précédentes, ou en choisir une à corriger</translation>
    </message>
    <message>
        <source>Answer Fermi, Pico or Bagels when you lead</source>
        <translation>Répondre Fermi, Pico ou Bagels quand vous menez</translation>
    </message>
    <message>
        <source>The Game menu has other rules, a daily code, challenges to send, and games in which a friend leads or the computer guesses. Each keeps its own tally, and switching sets a game aside at no cost.</source>
        <translation>Le menu Jeu propose d’autres règles, un code du jour, des défis à envoyer et des parties où un ami mène ou bien l’ordinateur devine. Chaque mode a son propre score, et en changer met la partie de côté sans pénalité.</translation>
    </message>
    <message>
        <source>Hint shows the coach&apos;s guess and its reason. A helped win counts, but does not add to your streak. After a game, Review shows what each guess achieved.</source>
        <translation>Conseil montre l’essai du coach et sa raison. Une victoire assistée compte, mais n’allonge pas votre série. Après la partie, Analyse montre ce que chaque essai a apporté.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Autres façons de jouer</translation>
    </message>
    <message>
        <source>In Beginner, each place gets its own clue, in order.</source>
        <translation>En «&#xa0;Débutant&#xa0;», chaque position reçoit son propre indice, dans l’ordre.</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Relever un défi</translation>
    </message>
    <message>
        <source>&amp;Paste the challenge code, or the whole message:</source>
        <translation>&amp;Collez le code du défi, ou tout le message&#xa0;:</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Mode and rules</source>
        <translation>Mode et règles</translation>
    </message>
    <message>
        <source>Wins by number of guesses</source>
        <translation>Victoires par nombre d’essais</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Helped wins</source>
        <translation>Avec aide</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n victoire à l’essai {number}.</numerusform>
            <numerusform>%n victoires à l’essai {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? A backup is kept in the settings folder.</source>
        <translation>Réinitialiser les statistiques de «&#xa0;{name}&#xa0;»&#xa0;? Une sauvegarde reste dans le dossier des réglages.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Reset. The backup is {path}</source>
        <translation>Réinitialisées. La sauvegarde est {path}</translation>
    </message>
    <message>
        <source>Nothing was reset, because no backup could be written: {cause}.</source>
        <translation>Rien n’a été réinitialisé, faute de pouvoir écrire une sauvegarde&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Vos victoires ont demandé {mean} essais en moyenne.</translation>
    </message>
    <message>
        <source>Perfect play takes {mean} guesses on average.</source>
        <translation>Un jeu parfait demande {mean} essais en moyenne.</translation>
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
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Personnalisé…</translation>
    </message>
    <message>
        <source>Un&amp;finished Games</source>
        <translation>Parties &amp;en cours</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Copier &amp;le résultat</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Statistiques…</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Assist (marks games as helped)</source>
        <translation>&amp;Assistant (les parties comptent comme assistées)</translation>
    </message>
    <message>
        <source>Ask Before &amp;Giving Up</source>
        <translation>&amp;Confirmer avant d’abandonner</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>&amp;Relever un défi…</translation>
    </message>
    <message>
        <source>&amp;Set a Challenge</source>
        <translation>&amp;Lancer un défi</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>&amp;Copier ce code comme défi</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>&amp;Système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Agrandir</translation>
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
        <source>A&amp;nimations</source>
        <translation>A&amp;nimations</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>Show &amp;Settings Folder</source>
        <translation>Afficher le &amp;dossier des réglages</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>À &amp;propos de Bagels</translation>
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
        <source>Missed</source>
        <translation>Manqués</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Cette réponse est en cause.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Ligne {number}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Only one code is left, so {guess} is sure to win.</source>
        <translation>Il ne reste qu’un code&#xa0;: {guess} gagne à coup sûr.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} could be the one, leaves {worst} at worst, and {outlook}.</source>
        <translation>Il reste {possible} codes&#xa0;; {guess} peut être le bon, en laisse {worst} au pire, et {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins more often than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation>Il reste {possible} codes&#xa0;; {guess} ne peut pas être le bon, mais gagne plus souvent que chacun d’eux&#xa0;: il en laisse {worst} au pire, et {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins sooner on average than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation>Il reste {possible} codes&#xa0;; {guess} ne peut pas être le bon, mais gagne en moyenne plus vite que chacun d’eux&#xa0;: il en laisse {worst} au pire, et {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but tells them apart better: it leaves {worst} at worst, and {outlook}.</source>
        <translation>Il reste {possible} codes&#xa0;; {guess} ne peut pas être le bon, mais les départage mieux&#xa0;: il en laisse {worst} au pire, et {outlook}.</translation>
    </message>
    <message>
        <source>with best play you are sure to win</source>
        <translation>en jouant au mieux, la victoire est assurée</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}; the coach would have played {best}.</source>
        <translation>Chances de gagner&#xa0;: {chance}&#xa0;; le coach aurait joué {best}.</translation>
    </message>
    <message>
        <source>the chance of winning is {chance}</source>
        <translation>les chances de gagner sont&#xa0;: {chance}</translation>
    </message>
    <message numerus="yes">
        <source>{guess} cracked it: one of {before} code(s) left.</source>
        <translation>
            <numerusform>{guess} était le bon&#xa0;: le seul code restant.</numerusform>
            <numerusform>{guess} était le bon&#xa0;: l’un des {before} codes restants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} left {after} of {before} code(s).</source>
        <translation>
            <numerusform>{guess} a manqué le seul code restant.</numerusform>
            <numerusform>Sur {before} codes, {guess} en a laissé {after}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of winning: {chance}; with {best} it was {best_chance}.</source>
        <translation>Chances de gagner&#xa0;: {chance}&#xa0;; avec {best}, c’était {best_chance}.</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}. Well chosen.</source>
        <translation>Chances de gagner&#xa0;: {chance}. Bien choisi.</translation>
    </message>
    <message>
        <source>This is where the sure win slipped away.</source>
        <translation>C’est ici que la victoire assurée a échappé.</translation>
    </message>
    <message numerus="yes">
        <source>It could not be the code, given the clues in row(s) {rows}.</source>
        <translation>
            <numerusform>Ce ne pouvait pas être le code, vu les indices de la ligne {rows}.</numerusform>
            <numerusform>Ce ne pouvait pas être le code, vu les indices des lignes {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lucky clue!</source>
        <translation>Un indice chanceux&#xa0;!</translation>
    </message>
    <message>
        <source>An unlucky clue.</source>
        <translation>Pas de chance avec l’indice.</translation>
    </message>
    <message>
        <source>An average clue.</source>
        <translation>Un indice moyen.</translation>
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
        <source>A Friend Leads</source>
        <translation>Un ami mène</translation>
    </message>
    <message>
        <source>You Lead, the Computer Guesses</source>
        <translation>Vous menez, l’ordinateur devine</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message numerus="yes">
        <source>{count} emoji(s) that may repeat</source>
        <translation>
            <numerusform>un émoji</numerusform>
            <numerusform>{count} émojis (répétitions permises)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different emoji(s)</source>
        <translation>
            <numerusform>un émoji</numerusform>
            <numerusform>{count} émojis différents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} digit(s) that may repeat</source>
        <translation>
            <numerusform>un chiffre</numerusform>
            <numerusform>{count} chiffres (répétitions permises)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different digit(s)</source>
        <translation>
            <numerusform>un chiffre</numerusform>
            <numerusform>{count} chiffres différents</numerusform>
        </translation>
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
        <source>Fill every place first: there is still an X in the row.</source>
        <translation>Remplissez d’abord la ligne&#xa0;: il y reste un X.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Change it, then press Go.</source>
        <translation>Vous avez déjà essayé {guess} à la ligne {row}. Modifiez-le, puis validez.</translation>
    </message>
    <message>
        <source>This cannot be the code: {guess} in row {row} would not have earned {clues}. Press Go again to play it anyway.</source>
        <translation>Ce ne peut pas être le code&#xa0;: {guess}, à la ligne {row}, n’aurait pas donné {clues}. Validez encore pour le jouer quand même.</translation>
    </message>
    <message>
        <source>You gave up that game. The code was {code}.</source>
        <translation>Vous avez abandonné cette partie. Le code était {code}.</translation>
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
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>Répondez d’abord&#xa0;: Fermi, Pico ou Bagels.</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>Donnez d’abord un indice par position.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>Cette réponse est impossible&#xa0;: si toutes les autres places sont justes, un Pico n’a nulle part où aller.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count}.</source>
        <translation>Cette réponse est impossible&#xa0;: avec dix symboles seulement, l’essai et votre code en partagent au moins {count}.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>Corrigé.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <translation>{challenge} est copié. Envoyez-le à un ami, qui le collera dans Bagels.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>Ce texte ne contient aucun code de défi. Un code commence par BGL.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <translation>Ce code de défi est incomplet. Caractères manquants&#xa0;: {count}.</translation>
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
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <translation>Ce texte dépasse {limit} caractères. Ne collez que le code du défi.</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Résultat copié. Il montre les indices, mais ni vos essais ni le code.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <translation>Votre historique se trouve dans {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <translation>Le coach est indisponible avec ces règles&#xa0;: elles permettent plus de {limit} codes, trop pour les examiner.</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>Le coach s’est arrêté de façon inattendue. Veuillez réessayer.</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <translation>Ligne {row}&#xa0;: {guess} donne {clues}.</translation>
    </message>
    <message>
        <source>one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty</source>
        <translation>un,deux,trois,quatre,cinq,six,sept,huit,neuf,dix,onze,douze,treize,quatorze,quinze,seize,dix-sept,dix-huit,dix-neuf,vingt</translation>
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
        <translation>environ {percent}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <translation>Essayez le même code&#xa0;: {challenge}</translation>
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
    <message numerus="yes">
        <source>{count} guess(es) left.</source>
        <translation>
            <numerusform>Il reste un essai.</numerusform>
            <numerusform>Il reste {count} essais.</numerusform>
        </translation>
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
        <source>Guess {number} of {limit}</source>
        <translation>Essai {number} sur {limit}</translation>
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
        <source>Answer row {row} again</source>
        <translation>Corrigez la ligne {row}</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <translation>Est-ce {guess}&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count}</source>
        <translation>
            <numerusform>J’ai trouvé du premier coup</numerusform>
            <numerusform>J’ai trouvé en {count} essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count}</source>
        <translation>
            <numerusform>Trouvé du premier coup</numerusform>
            <numerusform>Trouvé en {count} essais</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>Vous avez battu l’ordinateur</translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Plus aucun essai</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Vous avez abandonné</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>Le code est caché&#xa0;: à l’autre de deviner.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>Chaque position reçoit son propre indice, dans l’ordre.</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left.</source>
        <translation>
            <numerusform>Il reste {count} code.</numerusform>
            <numerusform>Il reste {count} codes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have just seen this code, so the game is not tallied.</source>
        <translation>Vous venez de voir ce code&#xa0;: la partie ne compte donc pas.</translation>
    </message>
    <message numerus="yes">
        <source>{kind}. Type them, then press Go.</source>
        <translation>
            <numerusform>{kind}. Tapez-le, puis validez.</numerusform>
            <numerusform>{kind}. Tapez-les, puis validez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type {kind}, then press Go to copy the challenge.</source>
        <translation>Tapez {kind}, puis validez pour copier le défi.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type {kind}, then press Go.</source>
        <translation>Pendant que l’autre regarde ailleurs, tapez {kind}, puis validez.</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Validez pour corriger et continuer.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Je vous montrerai quelle réponse était fausse.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <translation>
            <numerusform>Aucun code ne donne ces indices à l’essai de la ligne {rows}. Répondez de nouveau, ou tapez votre code.</numerusform>
            <numerusform>Aucun code ne convient à la fois aux lignes {rows}. Choisissez-en une à corriger, ou tapez votre code.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Donnez les indices de cet essai, puis validez.</translation>
    </message>
    <message>
        <source>Think of {kind}. Give the clues that my guess earns, then press Go.</source>
        <translation>Pensez à {kind}. Donnez les indices de mon essai, puis validez.</translation>
    </message>
    <message>
        <source>I ran out of guesses. Press New Game to play again.</source>
        <translation>Je n’ai plus d’essais. Appuyez sur «&#xa0;Nouvelle partie&#xa0;» pour continuer.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>Le code était {code}.</translation>
    </message>
    <message>
        <source>A helped win leaves your streak as it was.</source>
        <translation>Une victoire assistée ne change pas votre série.</translation>
    </message>
    <message>
        <source>There is a new daily code every day.</source>
        <translation>Il y a un nouveau code chaque jour.</translation>
    </message>
    <message>
        <source>New Game returns to solo play.</source>
        <translation>«&#xa0;Nouvelle partie&#xa0;» ramène en solo.</translation>
    </message>
    <message>
        <source>Press New Game to play again.</source>
        <translation>Appuyez sur «&#xa0;Nouvelle partie&#xa0;» pour continuer.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cela compte comme une défaite.</translation>
    </message>
    <message>
        <source>It counts nothing.</source>
        <translation>Elle ne compte pas.</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Abandonner cette partie.</translation>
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
        <source>apple,fish,moon,star,car,key,cactus,guitar,butterfly,house</source>
        <translation>pomme,poisson,lune,étoile,voiture,clé,cactus,guitare,papillon,maison</translation>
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
    <message numerus="yes">
        <source>{count} Fermi(s)</source>
        <translation>
            <numerusform>un Fermi</numerusform>
            <numerusform>{count} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} Pico(s)</source>
        <translation>
            <numerusform>un Pico</numerusform>
            <numerusform>{count} Picos</numerusform>
        </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>Bon émoji, bonne place</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Bon chiffre, bonne place</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>Bon émoji, mauvaise place</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Bon chiffre, mauvaise place</translation>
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
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>{path} manquait&#xa0;: votre historique a été restauré depuis sa dernière bonne copie.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>Votre historique était endommagé&#xa0;: sa dernière bonne copie a été restaurée. Le fichier endommagé est conservé sous {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>Votre historique était endommagé et n’a pas de bonne copie&#xa0;: les scores repartent de zéro. Le fichier endommagé est conservé sous {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Une partie de votre historique était erronée et a été reprise de sa dernière bonne copie&#xa0;: {wrong}. Le reste est inchangé. Le fichier d’origine est conservé sous {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Une partie de votre historique était erronée et a été réinitialisée&#xa0;: {wrong}. Le reste est inchangé. Le fichier d’origine est conservé sous {path}</translation>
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
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <translation>Bagels ne peut pas enregistrer dans {folder}&#xa0;: {cause}. Vous pouvez continuer&#xa0;; tout sera enregistré dès que possible.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Un problème est survenu, mais votre historique est intact. Aucun journal n’a pu être écrit.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <translation>Un problème est survenu, mais votre historique est intact. Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>Chance of winning (outline: best guess)</source>
        <translation>Chances de gagner (contour&#xa0;: meilleur essai)</translation>
    </message>
</context>
</TS>
