<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name></name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation>Intentos y pistas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Put the coach&apos;s guess in the row. The game is marked as helped: a win still counts, but does not add to your streak.</source>
        <translation>Pone en la fila el intento del entrenador. La partida queda marcada como asistida: la victoria cuenta, pero no alarga tu racha.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation>Mira qué consiguió cada intento</translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation>Si las respuestas se contradicen, escribe tu código para ver cuál falló</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>Mi código</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Acerca de Bagels</translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation>Pico Fermi Bagels, el juego de descifrar códigos.</translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation>Visita n.º {number}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation>Software libre con licencia MIT. Usa Qt {version} y PySide6 bajo la LGPL.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>Reglas personalizadas</translation>
    </message>
    <message>
        <source>Symbols may &amp;repeat</source>
        <translation>Los símbolos pueden &amp;repetirse</translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation>Contadas, como en Clásico</translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation>Una por posición, en orden</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emojis</translation>
    </message>
    <message>
        <source>&amp;Length:</source>
        <translation>&amp;Longitud:</translation>
    </message>
    <message>
        <source>&amp;Clues:</source>
        <translation>&amp;Pistas:</translation>
    </message>
    <message>
        <source>&amp;Symbols:</source>
        <translation>&amp;Símbolos:</translation>
    </message>
    <message>
        <source>&amp;Guesses:</source>
        <translation>&amp;Intentos:</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels: ninguna cifra está en el código.</translation>
    </message>
    <message>
        <source>Pico: a digit is in the code, but in another place. Here, 3 and 1.</source>
        <translation>Pico: una cifra está en el código, pero en otra posición. Aquí, el 3 y el 1.</translation>
    </message>
    <message>
        <source>Fermi: a digit is in its right place. Fermis always come first, so the order of the clues gives no place away.</source>
        <translation>Fermi: una cifra está en su posición. Los Fermis van siempre primero, así que el orden de las pistas no revela ninguna posición.</translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation>Con tres Fermis ganas.</translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation>Descifra el código</translation>
    </message>
    <message>
        <source>The computer hides three different digits; the first may be 0. You have six guesses, and each earns clues. Suppose that the code is 123:</source>
        <translation>El ordenador esconde tres cifras distintas; la primera puede ser 0. Tienes seis intentos, y cada uno te da pistas. Supón que el código es 123:</translation>
    </message>
    <message>
        <source>The brackets mark where the next digit goes. Type or click three digits, then press Go. New Game in the middle of a game counts as a loss; closing the window does not.</source>
        <translation>Los corchetes indican dónde irá la siguiente cifra. Escribe o elige tres cifras y pulsa Probar. «Otra partida», a mitad de una, cuenta como derrota; cerrar la ventana, no.</translation>
    </message>
    <message>
        <source>Typing a digit that is already in the row takes it out again.</source>
        <translation>Si escribes una cifra que ya está en la fila, se quita.</translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation>Escribir una cifra</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation>Pulsar el botón junto a «Otra partida»</translation>
    </message>
    <message>
        <source>Note a digit: ruled out, in the code, unmarked (or right-click it)</source>
        <translation>Marcar una cifra: descartada, en el código, sin marca (o clic derecho)</translation>
    </message>
    <message>
        <source>Read earlier rows, or pick one to correct</source>
        <translation>Leer filas anteriores o elegir una para corregirla</translation>
    </message>
    <message>
        <source>Answer Fermi, Pico or Bagels when you lead</source>
        <translation>Responder Fermi, Pico o Bagels cuando diriges tú</translation>
    </message>
    <message>
        <source>The Game menu has other rules, a daily code, challenges to send, and games in which a friend leads or the computer guesses. Each keeps its own tally, and switching sets a game aside at no cost.</source>
        <translation>El menú Juego ofrece otras reglas, un código diario, retos para enviar y partidas en las que dirige otra persona o adivina el ordenador. Cada modo lleva su propio marcador, y cambiar aparta la partida sin coste.</translation>
    </message>
    <message>
        <source>Hint shows the coach&apos;s guess and its reason. A helped win counts, but does not add to your streak. After a game, Review shows what each guess achieved.</source>
        <translation>Consejo muestra el intento del entrenador y su motivo. Una victoria asistida cuenta, pero no alarga tu racha. Tras la partida, Análisis muestra qué consiguió cada intento.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Más formas de jugar</translation>
    </message>
    <message>
        <source>In Beginner, each place gets its own clue, in order.</source>
        <translation>En «Principiante», cada posición recibe su propia pista, en orden.</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Jugar un reto</translation>
    </message>
    <message>
        <source>&amp;Paste the challenge code, or the whole message:</source>
        <translation>&amp;Pega el código del reto o el mensaje entero:</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Mode and rules</source>
        <translation>Modo y reglas</translation>
    </message>
    <message>
        <source>Wins by number of guesses</source>
        <translation>Victorias por número de intentos</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Helped wins</source>
        <translation>Con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n victoria en el intento {number}.</numerusform>
            <numerusform>%n victorias en el intento {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? A backup is kept in the settings folder.</source>
        <translation>¿Restablecer las estadísticas de «{name}»? Se guarda una copia en la carpeta de ajustes.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset. The backup is {path}</source>
        <translation>Restablecidas. La copia es {path}</translation>
    </message>
    <message>
        <source>Nothing was reset, because no backup could be written: {cause}.</source>
        <translation>No se restableció nada, porque no se pudo guardar una copia: {cause}.</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Tus victorias necesitaron {mean} intentos de media.</translation>
    </message>
    <message>
        <source>Perfect play takes {mean} guesses on average.</source>
        <translation>El juego perfecto necesita {mean} intentos de media.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation>tecla {digit}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Otra partida</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Consejo</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Personalizado…</translation>
    </message>
    <message>
        <source>Un&amp;finished Games</source>
        <translation>Partidas sin &amp;terminar</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Copiar &amp;resultado</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Estadísticas…</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>Opcio&amp;nes</translation>
    </message>
    <message>
        <source>&amp;Assist (marks games as helped)</source>
        <translation>&amp;Asistente (marca las partidas como asistidas)</translation>
    </message>
    <message>
        <source>Ask Before &amp;Giving Up</source>
        <translation>&amp;Preguntar antes de rendirse</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>&amp;Jugar un reto…</translation>
    </message>
    <message>
        <source>&amp;Set a Challenge</source>
        <translation>&amp;Proponer un reto</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>&amp;Copiar este código como reto</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Tamaño real</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>Show &amp;Settings Folder</source>
        <translation>&amp;Mostrar la carpeta de ajustes</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>&amp;Acerca de Bagels</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallados</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallados</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Esta respuesta está en duda.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Fila {number}: {text}</translation>
    </message>
    <message>
        <source>Only one code is left, so {guess} is sure to win.</source>
        <translation>Solo queda un código, así que {guess} gana seguro.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} could be the one, leaves {worst} at worst, and {outlook}.</source>
        <translation>Quedan {possible} códigos; {guess} podría ser el bueno, deja {worst} como mucho y {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins more often than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation>Quedan {possible} códigos; {guess} no puede ser el código, pero gana más veces que cualquiera de ellos: deja {worst} como mucho y {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but wins sooner on average than any that can: it leaves {worst} at worst, and {outlook}.</source>
        <translation>Quedan {possible} códigos; {guess} no puede ser el código, pero de media gana antes que cualquiera de ellos: deja {worst} como mucho y {outlook}.</translation>
    </message>
    <message>
        <source>{possible} codes are left; {guess} cannot be the code, but tells them apart better: it leaves {worst} at worst, and {outlook}.</source>
        <translation>Quedan {possible} códigos; {guess} no puede ser el código, pero los distingue mejor: deja {worst} como mucho y {outlook}.</translation>
    </message>
    <message>
        <source>with best play you are sure to win</source>
        <translation>jugando lo mejor posible ganas seguro</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}; the coach would have played {best}.</source>
        <translation>Probabilidad de ganar: {chance}; el entrenador habría jugado {best}.</translation>
    </message>
    <message>
        <source>the chance of winning is {chance}</source>
        <translation>la probabilidad de ganar es {chance}</translation>
    </message>
    <message numerus="yes">
        <source>{guess} cracked it: one of {before} code(s) left.</source>
        <translation>
            <numerusform>{guess} acertó: el único código que quedaba.</numerusform>
            <numerusform>{guess} acertó: uno de los {before} códigos que quedaban.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} left {after} of {before} code(s).</source>
        <translation>
            <numerusform>{guess} no era el único código que quedaba.</numerusform>
            <numerusform>{guess} dejó {after} de {before} códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of winning: {chance}; with {best} it was {best_chance}.</source>
        <translation>Probabilidad de ganar: {chance}; con {best} era {best_chance}.</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}. Well chosen.</source>
        <translation>Probabilidad de ganar: {chance}. Bien elegido.</translation>
    </message>
    <message>
        <source>This is where the sure win slipped away.</source>
        <translation>Aquí se escapó la victoria segura.</translation>
    </message>
    <message numerus="yes">
        <source>It could not be the code, given the clues in row(s) {rows}.</source>
        <translation>
            <numerusform>No podía ser el código, según las pistas de la fila {rows}.</numerusform>
            <numerusform>No podía ser el código, según las pistas de las filas {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lucky clue!</source>
        <translation>¡Una pista con suerte!</translation>
    </message>
    <message>
        <source>An unlucky clue.</source>
        <translation>Mala suerte con la pista.</translation>
    </message>
    <message>
        <source>An average clue.</source>
        <translation>Una pista normal.</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation>Cuatro cifras</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>A Friend Leads</source>
        <translation>Dirige otra persona</translation>
    </message>
    <message>
        <source>You Lead, the Computer Guesses</source>
        <translation>Tú diriges, el ordenador adivina</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message numerus="yes">
        <source>{count} emoji(s) that may repeat</source>
        <translation>
            <numerusform>un emoji</numerusform>
            <numerusform>{count} emojis que pueden repetirse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different emoji(s)</source>
        <translation>
            <numerusform>un emoji</numerusform>
            <numerusform>{count} emojis distintos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} digit(s) that may repeat</source>
        <translation>
            <numerusform>una cifra</numerusform>
            <numerusform>{count} cifras que pueden repetirse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} different digit(s)</source>
        <translation>
            <numerusform>una cifra</numerusform>
            <numerusform>{count} cifras distintas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation>pistas por posición</translation>
    </message>
    <message>
        <source>Fill every place first: there is still an X in the row.</source>
        <translation>Completa antes la fila: aún queda una X.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Change it, then press Go.</source>
        <translation>Ya probaste {guess} en la fila {row}. Cámbialo y pulsa Probar.</translation>
    </message>
    <message>
        <source>This cannot be the code: {guess} in row {row} would not have earned {clues}. Press Go again to play it anyway.</source>
        <translation>Este no puede ser el código: {guess}, en la fila {row}, no habría dado {clues}. Pulsa Probar otra vez para jugarlo igualmente.</translation>
    </message>
    <message>
        <source>You gave up that game. The code was {code}.</source>
        <translation>Abandonaste esa partida. El código era {code}.</translation>
    </message>
    <message>
        <source>Back to solo play.</source>
        <translation>De vuelta al solitario.</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>Escribe un intento y pulsa Probar.</translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>Responde primero: Fermi, Pico o Bagels.</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>Da primero una pista por cada posición.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>Esa respuesta es imposible: si las demás posiciones son correctas, un Pico no tiene adónde ir.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count}.</source>
        <translation>Esa respuesta es imposible: con solo diez símbolos, el intento y tu código comparten al menos {count}.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>Corregido.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <translation>Copiado: {challenge}. Envíaselo a alguien para que lo pegue en Bagels.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>En ese texto no hay ningún código de reto. Empiezan por BGL.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <translation>Ese código de reto está incompleto. Caracteres que faltan: {count}.</translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation>Ese código de reto tiene una errata. Compáralo con el que te enviaron.</translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation>Ese reto necesita una versión más reciente de Bagels.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <translation>Ese texto supera los {limit} caracteres. Pega solo el código del reto.</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Resultado copiado. Muestra las pistas, pero no tus intentos ni el código.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <translation>Tu historial se guarda en {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <translation>El entrenador no está disponible con estas reglas: admiten más de {limit} códigos, demasiados para examinarlos.</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>El entrenador se detuvo de forma inesperada. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <translation>Fila {row}: {guess} da {clues}.</translation>
    </message>
    <message>
        <source>one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty</source>
        <translation>uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece,catorce,quince,dieciséis,diecisiete,dieciocho,diecinueve,veinte</translation>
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
        <translation>aprox. {percent}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <translation>Prueba el mismo código: {challenge}</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation>{row}. Posición {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{count} guess(es) left.</source>
        <translation>
            <numerusform>Queda un intento.</numerusform>
            <numerusform>Quedan {count} intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation>El código se ve en la pantalla.</translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation>El código está oculto.</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <translation>Intento {number} de {limit}</translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation>Propón un reto</translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation>Esconde un código</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation>Escribe tu código</translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation>Esa respuesta es imposible</translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation>Hay una contradicción</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <translation>Corrige la fila {row}</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <translation>¿Es {guess}?</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count}</source>
        <translation>
            <numerusform>Lo hallé a la primera</numerusform>
            <numerusform>Lo hallé en {count} intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count}</source>
        <translation>
            <numerusform>Descifrado a la primera</numerusform>
            <numerusform>Descifrado en {count} intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>Ganaste al ordenador</translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Se acabaron los intentos</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te rendiste</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El entrenador está pensando…</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>El código está escondido: turno de quien adivina.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>Cada posición recibe su propia pista, en orden.</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left.</source>
        <translation>
            <numerusform>Queda {count} código.</numerusform>
            <numerusform>Quedan {count} códigos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have just seen this code, so the game is not tallied.</source>
        <translation>Acabas de ver este código, así que la partida no cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>{kind}. Type them, then press Go.</source>
        <translation>
            <numerusform>{kind}. Escribe y pulsa Probar.</numerusform>
            <numerusform>{kind}. Escribe y pulsa Probar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type {kind}, then press Go to copy the challenge.</source>
        <translation>Escribe {kind} y pulsa Probar para copiar el reto.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type {kind}, then press Go.</source>
        <translation>Sin que mire quien adivina, escribe {kind} y pulsa Probar.</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Pulsa Probar para corregirlo y seguir.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Te mostraré qué respuesta estaba mal.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <translation>
            <numerusform>Ningún código da esas pistas al intento de la fila {rows}. Responde otra vez o escribe tu código.</numerusform>
            <numerusform>Ningún código encaja a la vez con las filas {rows}. Elige una y corrígela, o escribe tu código.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Da las pistas de este intento y pulsa Probar.</translation>
    </message>
    <message>
        <source>Think of {kind}. Give the clues that my guess earns, then press Go.</source>
        <translation>Piensa en {kind}. Da las pistas de mi intento y pulsa Probar.</translation>
    </message>
    <message>
        <source>I ran out of guesses. Press New Game to play again.</source>
        <translation>Me quedé sin intentos. Pulsa «Otra partida» para seguir.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>El código era {code}.</translation>
    </message>
    <message>
        <source>A helped win leaves your streak as it was.</source>
        <translation>Una victoria asistida no cambia tu racha.</translation>
    </message>
    <message>
        <source>There is a new daily code every day.</source>
        <translation>Cada día hay un código nuevo.</translation>
    </message>
    <message>
        <source>New Game returns to solo play.</source>
        <translation>«Otra partida» vuelve al solitario.</translation>
    </message>
    <message>
        <source>Press New Game to play again.</source>
        <translation>Pulsa «Otra partida» para seguir.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cuenta como derrota.</translation>
    </message>
    <message>
        <source>It counts nothing.</source>
        <translation>No cuenta.</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Abandonar esta partida.</translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation>Estoy pensando mi próximo intento.</translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation>Vaciar la fila. El código se mantiene y no se cuenta nada.</translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation>Volver al solitario. No cuesta nada.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>Empezar la siguiente partida. No cuesta nada.</translation>
    </message>
    <message>
        <source>apple,fish,moon,star,car,key,cactus,guitar,butterfly,house</source>
        <translation>manzana,pez,luna,estrella,coche,llave,cactus,guitarra,mariposa,casa</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>sin marca</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>in the code</source>
        <translation>en el código</translation>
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
        <translation>Emoji correcto, en su sitio</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Cifra correcta, en su sitio</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>Emoji correcto, en otro sitio</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Cifra correcta, en otro sitio</translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation>No está en el código</translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation>Ningún emoji está en el código</translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation>Ninguna cifra está en el código</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>Faltaba {path}, así que tu historial se recuperó de su última copia buena.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>Tu historial estaba dañado, así que se recuperó su última copia buena. El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>Tu historial estaba dañado y no hay copia buena, así que el marcador empieza de nuevo. El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Una parte de tu historial era errónea y se tomó de su última copia buena: {wrong}. El resto no cambia. El archivo original se conserva como {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Una parte de tu historial era errónea y se restableció: {wrong}. El resto no cambia. El archivo original se conserva como {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation>Una versión más reciente de Bagels escribió {path}, así que no se toca. Puedes jugar, pero esta versión no guarda nada.</translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation>No se puede leer {path}, así que no se toca. Puedes jugar, pero Bagels no guarda nada.</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <translation>Bagels no puede guardar en {folder}: {cause}. Puedes seguir jugando; todo se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Algo salió mal, pero tu historial está a salvo. No se pudo escribir un registro.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <translation>Algo salió mal, pero tu historial está a salvo. Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Chance of winning (outline: best guess)</source>
        <translation>Probabilidad de ganar (contorno: el mejor)</translation>
    </message>
</context>
</TS>
