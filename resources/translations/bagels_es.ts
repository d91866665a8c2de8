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
        <source>Mask</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>The game is marked as helped: a win counts, but does not add to your streak.</source>
        <translation>La partida cuenta como jugada con ayuda: una victoria cuenta, pero no alarga tu racha.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Quitar fila</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Fila anterior</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Fila siguiente</translation>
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
        <source>Press the coloured button</source>
        <translation>Pulsar el botón de color</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>Mi código</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Put the coach&apos;s own guess in the row.</source>
        <translation>Poner en la fila el intento del entrenador.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to what the coach said before</comment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>what the coach has to say</comment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Mirar atrás</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>Cerrar análisis</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>Copia el resultado para pegarlo en un mensaje</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>Ir a otra parte</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>All Players</source>
        <translation>Todos los jugadores</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Acerca de Bagels</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La ventana</translation>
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
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>Reglas personalizadas</translation>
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
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>You have six guesses to find three different digits.</source>
        <translation>Tienes seis intentos para encontrar tres cifras distintas.</translation>
    </message>
    <message>
        <source>Suppose that the code is 123.</source>
        <translation>Supón que el código es 123.</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels: ninguna cifra está en el código.</translation>
    </message>
    <message>
        <source>Pico: right digit, wrong place (3 and 1).</source>
        <translation>Pico: cifra correcta, posición incorrecta (el 3 y el 1).</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. The order of the clues does not say which.</source>
        <translation>Fermi: cifra y posición correctas. El orden de las pistas no dice cuál.</translation>
    </message>
    <message>
        <source>Type or click three digits, then press Go. The code may start with 0.</source>
        <translation>Escribe o pulsa tres cifras y luego Probar. El código puede empezar por 0.</translation>
    </message>
    <message>
        <source>Stuck? Hint asks you a question, and then shows you a trick.</source>
        <translation>¿Sin ideas? Consejo te hace una pregunta y luego te enseña un truco.</translation>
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
        <source>Getting help</source>
        <translation>Pedir ayuda</translation>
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
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Jugar un reto</translation>
    </message>
    <message>
        <source>Paste the challenge code, or the whole message:</source>
        <translation>Pega el código del reto o el mensaje entero:</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n victoria en el intento {number}.</numerusform>
            <numerusform>%n victorias en el intento {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>El ordenador lo encontró en %n intento</numerusform>
            <numerusform>El ordenador lo encontró en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer missed it</source>
        <translation>El ordenador no lo encontró</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>Ganada en %n intento</numerusform>
            <numerusform>Ganada en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>Dailies · {month} {year}</source>
        <comment>as in: Dailies · March 2027</comment>
        <translation>Del día · {month} de {year}</translation>
    </message>
    <message>
        <source>{day}: under way.</source>
        <translation>{day}: en curso.</translation>
    </message>
    <message>
        <source>{day}: today, still to play.</source>
        <translation>{day}: hoy, aún por jugar.</translation>
    </message>
    <message>
        <source>{day}: missed. You can still play it.</source>
        <translation>{day}: sin jugar. Aún puedes.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Restablecer…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>share of games</comment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the longest streak</comment>
        <translation>Récord</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>%n victoria con ayuda.</numerusform>
            <numerusform>%n victorias con ayuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>%n partida jugada más tarde.</numerusform>
            <numerusform>%n partidas jugadas más tarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by guesses</source>
        <translation>Victorias por intentos</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Tus victorias necesitaron {mean} intentos de media.</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by guesses</source>
        <translation>Victorias del ordenador</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>El ordenador necesitó {mean} intentos de media para ganar.</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>Aún no hay victorias.</translation>
    </message>
    <message>
        <source>streak {streak}, best {best}</source>
        <comment>as in: Easy Puzzle: streak 2, best 5</comment>
        <translation>racha {streak}, récord {best}</translation>
    </message>
    <message>
        <source>Finish a game without help to start this line.</source>
        <translation>Termina una partida sin ayuda para empezar esta línea.</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>Calculando…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>Tu última partida sin ayuda.</numerusform>
            <numerusform>Tus últimas %n partidas sin ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the tally of “{name}”?</source>
        <translation>¿Restablecer el marcador de «{name}»?</translation>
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
        <source>Wins</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrados</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallados</translation>
    </message>
    <message>
        <source>Give up this game? Your answers will be lost.</source>
        <translation>¿Abandonar esta partida? Se perderán tus respuestas.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again?</source>
        <translation>¿Quitar todas las filas y empezar de nuevo?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Quitar todas</translation>
    </message>
    <message>
        <source>Give up this puzzle, and see its solution?</source>
        <translation>¿Abandonar este acertijo y ver su solución?</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again.</source>
        <translation>Quitar todas las filas y empezar de nuevo.</translation>
    </message>
    <message>
        <source>It changes no tally.</source>
        <translation>No cuenta.</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Esta respuesta está en duda.</translation>
    </message>
    <message>
        <source>Time for a guess</source>
        <translation>Toca probar</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Paso {number} de {count}</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>¡Bien visto!</translation>
    </message>
    <message>
        <source>Yes! And there is more to find.</source>
        <translation>¡Sí! Y aún queda más.</translation>
    </message>
    <message>
        <source>Yes, you used a trick!</source>
        <translation>¡Sí, has usado un truco!</translation>
    </message>
    <message>
        <source>Yes, the clues do prove that.</source>
        <translation>Sí, las pistas lo prueban.</translation>
    </message>
    <message>
        <source>Only one code fits the clues, so {guess} is sure to win.</source>
        <comment>as in: 462</comment>
        <translation>Solo un código encaja con las pistas, así que {guess} gana seguro.</translation>
    </message>
    <message>
        <source>Next shows what the clues prove, a step at a time.</source>
        <translation>Seguir muestra paso a paso lo que prueban las pistas.</translation>
    </message>
    <message>
        <source>Only one code fits, and Hint tells which.</source>
        <translation>Solo encaja un código, y Consejo te dice cuál.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}.</source>
        <comment>as in: 462</comment>
        <translation>El mejor intento ahora es {guess}.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Fila {number}: {text}</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>¡Lo has descifrado!</translation>
    </message>
    <message>
        <source>You won! Now, one guess to learn from</source>
        <translation>¡Has ganado! Y un intento del que aprender</translation>
    </message>
    <message>
        <source>One guess to learn from</source>
        <translation>Un intento del que aprender</translation>
    </message>
    <message>
        <source>You chose well. This was your best guess</source>
        <translation>Elegiste bien. Este fue tu mejor intento</translation>
    </message>
    <message>
        <source>Well played! This was your best guess</source>
        <translation>¡Bien jugado! Este fue tu mejor intento</translation>
    </message>
    <message>
        <source>Only one code was left, and you found it.</source>
        <translation>Solo quedaba un código, y lo encontraste.</translation>
    </message>
    <message>
        <source>{guess} fitted every clue, and it was the one.</source>
        <comment>as in: 462</comment>
        <translation>El {guess} encajaba con todas las pistas, y era el código.</translation>
    </message>
    <message>
        <source>{guess} is as good a start as any.</source>
        <comment>as in: 462</comment>
        <translation>El {guess} es tan buen comienzo como cualquier otro.</translation>
    </message>
    <message>
        <source>{guess} could not win, but it was a fine test.</source>
        <comment>as in: 462</comment>
        <translation>El {guess} no podía ganar, pero fue una buena prueba.</translation>
    </message>
    <message>
        <source>Only one code was left. It was {better}.</source>
        <comment>as in: 462</comment>
        <translation>Solo quedaba un código. Era el {better}.</translation>
    </message>
    <message>
        <source>A last guess should fit every clue, as {better} does.</source>
        <comment>as in: 462</comment>
        <translation>El último intento debe encajar con todas las pistas, como el {better}.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>Ningún código encaja con la fila {rows}. Elígela y corrígela o quítala.</numerusform>
            <numerusform>Ningún código encaja con las filas {rows}. Elige una fila y corrígela o quítala.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>No caben más filas. Elige una para corregirla o quitarla.</translation>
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
        <source>Two Digits</source>
        <translation>Dos cifras</translation>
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
        <translation>Individual</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Código del día</translation>
    </message>
    <message>
        <source>Past Daily</source>
        <translation>Código de un día pasado</translation>
    </message>
    <message>
        <source>Easy Puzzle</source>
        <translation>Acertijo fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium Puzzle</source>
        <translation>Acertijo intermedio</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Hard Puzzle</source>
        <translation>Acertijo difícil</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>Proponer un reto</translation>
    </message>
    <message>
        <source>Strict: guesses must fit the clues</source>
        <translation>Estricto: los intentos deben encajar</translation>
    </message>
    <message>
        <source>strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>estricto</translation>
    </message>
    <message>
        <source>no leading zero</source>
        <translation>sin cero inicial</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>Estricto</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Symbols may repeat</source>
        <translation>Los símbolos pueden repetirse</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>The code may start with 0</source>
        <translation>El código puede empezar por 0</translation>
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
        <source>Back to solo play.</source>
        <translation>De vuelta al juego individual.</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>Escribe un intento y pulsa Probar.</translation>
    </message>
    <message>
        <source>Fill every place first: the row still has a blank.</source>
        <translation>Rellena antes todas las posiciones: aún queda una vacía.</translation>
    </message>
    <message>
        <source>That is already in the row. Nothing may be used twice.</source>
        <translation>Eso ya está en la fila. No se puede repetir nada.</translation>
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
        <source>Corrected.</source>
        <translation>Corregido.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>En ese texto no hay ningún código de reto. Empiezan por BGL.</translation>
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
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Resultado copiado. Muestra las pistas, pero no tus intentos ni el código.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variado</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Digits in a code</source>
        <translation>Cifras por código</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>{path} is there already. Replace it?</source>
        <translation>{path} ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>El entrenador se detuvo de forma inesperada. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Guardar la ficha</translation>
    </message>
    <message>
        <source>Bagels worksheet</source>
        <translation>Ficha de Bagels</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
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
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>yyyy MMMM d</source>
        <comment>date format, where the year comes first</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>sin resolver</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Which emoji can you cross out?</source>
        <translation>¿Qué emoji puedes tachar?</translation>
    </message>
    <message>
        <source>Which emoji must be in the code?</source>
        <translation>¿Qué emoji tiene que estar en el código?</translation>
    </message>
    <message>
        <source>Which emoji stays right where it is?</source>
        <translation>¿Qué emoji se queda justo donde está?</translation>
    </message>
    <message>
        <source>Which emoji is in the code, but has to move?</source>
        <translation>¿Qué emoji está en el código, pero tiene que moverse?</translation>
    </message>
    <message>
        <source>Which emoji belongs in this place?</source>
        <translation>¿Qué emoji va en esta posición?</translation>
    </message>
    <message>
        <source>Which digit can you cross out?</source>
        <translation>¿Qué cifra puedes tachar?</translation>
    </message>
    <message>
        <source>Which digit must be in the code?</source>
        <translation>¿Qué cifra tiene que estar en el código?</translation>
    </message>
    <message>
        <source>Which digit stays right where it is?</source>
        <translation>¿Qué cifra se queda justo donde está?</translation>
    </message>
    <message>
        <source>Which digit is in the code, but has to move?</source>
        <translation>¿Qué cifra está en el código, pero tiene que moverse?</translation>
    </message>
    <message>
        <source>Which digit belongs in this place?</source>
        <translation>¿Qué cifra va en esta posición?</translation>
    </message>
    <message>
        <source>fits every clue</source>
        <comment>beside a code that is being tried</comment>
        <translation>encaja con todas las pistas</translation>
    </message>
    <message>
        <source>fits what is lit</source>
        <comment>beside a code that is being tried</comment>
        <translation>encaja con lo iluminado</translation>
    </message>
    <message>
        <source>Write the clues that each row earns.</source>
        <translation>Escribe las pistas que saca cada fila.</translation>
    </message>
    <message>
        <source>No digit is in a code twice.</source>
        <translation>Ninguna cifra se repite en un código.</translation>
    </message>
    <message>
        <source>Puzzle {number} · {name}</source>
        <comment>as in: Puzzle 3 · Easy</comment>
        <translation>Acertijo {number} · {name}</translation>
    </message>
    <message>
        <source>Safe {number}</source>
        <translation>Caja fuerte {number}</translation>
    </message>
    <message>
        <source>Which clues does each row earn?</source>
        <translation>¿Qué pistas saca cada fila?</translation>
    </message>
    <message>
        <source>Mark all that the clues show.</source>
        <translation>Marca todo lo que muestran las pistas.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>The code has {symbols}.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>El código tiene el {symbols}.</translation>
    </message>
    <message>
        <source>The code has {symbols}, but not there.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>El código tiene el {symbols}, pero no ahí.</translation>
    </message>
    <message>
        <source>Cross out {symbols}.</source>
        <comment>as in: Cross out 4 and 5.</comment>
        <translation>Tacha el {symbols}.</translation>
    </message>
    <message>
        <source>Now you have {code}.</source>
        <comment>as in: Now you have 0_2.</comment>
        <translation>Ahora tienes {code}.</translation>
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
    <message>
        <source>{guess}: blank.</source>
        <comment>a guess with no clues yet: 1 3 2: blank.</comment>
        <translation>{guess}: vacío.</translation>
    </message>
    <message>
        <source>Dashed row: {text}</source>
        <comment>as in: Dashed row: 5 8 blank.</comment>
        <translation>Fila de puntos: {text}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the grade of a guess</comment>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>the grade of a guess</comment>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>the grade of a guess</comment>
        <translation>Flojo</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>the grade of a guess: a mistake</comment>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Cracked</source>
        <comment>the grade of the winning guess</comment>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>right here</source>
        <comment>a digit&apos;s place</comment>
        <translation>justo aquí</translation>
    </message>
    <message>
        <source>in the code, but not here</source>
        <translation>está en el código, pero no aquí</translation>
    </message>
    <message>
        <source>not here</source>
        <comment>a digit&apos;s place</comment>
        <translation>aquí no</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>en esta posición</translation>
    </message>
    <message>
        <source>Go is the Return key.</source>
        <translation>Probar es la tecla Intro.</translation>
    </message>
    <message>
        <source>Up and Down read the rows.</source>
        <translation>Arriba y Abajo leen las filas.</translation>
    </message>
    <message>
        <source>The keys F, P and B give Fermi, Pico and Bagels.</source>
        <translation>Las teclas F, P y B dan Fermi, Pico y Bagels.</translation>
    </message>
    <message>
        <source>Your screen reader may speak each key: use headphones, or turn key echo off.</source>
        <translation>Tu lector de pantalla puede decir cada tecla: usa auriculares o desactiva el eco de teclas.</translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>El intento del entrenador está en la fila.</translation>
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
        <source>Only one code fits</source>
        <translation>Solo encaja un código</translation>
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
        <source>What shall we play?</source>
        <translation>¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Tu progreso</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>Resuelve cualquier partida</translation>
    </message>
    <message>
        <source>not tallied</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>The secret code</source>
        <translation>El código secreto</translation>
    </message>
    <message>
        <source>The secret code is face down.</source>
        <translation>El código secreto está boca abajo.</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Lo resolviste</translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>Ganaste al ordenador</translation>
    </message>
    <message>
        <source>The next daily comes at midnight.</source>
        <translation>El próximo código del día llega a medianoche.</translation>
    </message>
    <message>
        <source>Think of another code, and I will try again.</source>
        <translation>Piensa otro código y lo intento de nuevo.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Not many codes get past me.</source>
        <translation>Pocos códigos se me escapan.</translation>
    </message>
    <message>
        <source>Well hidden!</source>
        <translation>¡Bien escondido!</translation>
    </message>
    <message>
        <source>The solution shows how to get there, one step at a time.</source>
        <translation>La solución muestra el camino, paso a paso.</translation>
    </message>
    <message>
        <source>A tough one</source>
        <translation>Un hueso duro de roer</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>¡A la primera!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>What luck!</source>
        <translation>¡Qué suerte!</translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>Te ha sobrado %n intento.</numerusform>
            <numerusform>Te han sobrado %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was your very last guess.</source>
        <translation>Era tu último intento.</translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>¡{count} seguida!</numerusform>
            <numerusform>¡{count} seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Se acabaron los intentos</translation>
    </message>
    <message>
        <source>It happens to every code breaker. Review shows what to try.</source>
        <translation>Le pasa a todo el mundo. El análisis muestra qué puedes probar.</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Abandonaste</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>Your game will wait for you.</source>
        <translation>Tu partida te esperará.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El entrenador está pensando…</translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>Creando un acertijo.</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>El código está escondido: turno de quien adivina.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>Cada posición recibe su propia pista, en orden.</translation>
    </message>
    <message>
        <source>Every guess must fit all the clues so far.</source>
        <translation>Cada intento debe encajar con todas las pistas anteriores.</translation>
    </message>
    <message>
        <source>The code does not start with 0.</source>
        <translation>El código no empieza por 0.</translation>
    </message>
    <message>
        <source>You have seen this code before, so the game is not tallied.</source>
        <translation>Ya has visto este código, así que la partida no cuenta.</translation>
    </message>
    <message>
        <source>The coach has stopped</source>
        <translation>El entrenador se ha detenido</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>Pulsa Probar para reiniciarlo.</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Pulsa Probar para corregirlo y seguir.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Te mostraré qué respuesta estaba mal.</translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Da las pistas de este intento y pulsa Probar.</translation>
    </message>
    <message>
        <source>The code may start with 0.</source>
        <translation>El código puede empezar por 0.</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>Esta partida cuenta como jugada con ayuda.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>El código era {code}.</translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>Me quedé sin intentos.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cuenta como derrota.</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Abandonar esta partida.</translation>
    </message>
    <message numerus="yes">
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>Sin el {others}, solo queda el {symbols} para sacar la única pista de esta fila.</numerusform>
            <numerusform>Sin el {others}, solo quedan el {symbols} para sacar las {count:uno|dos|tres|cuatro} pistas de esta fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Todo está tachado menos el {symbols}. Así que está en el código.</numerusform>
            <numerusform>Todo está tachado menos el {symbols}. Así que están todos en el código.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others} already has this place in the code. So {symbols} cannot earn a Fermi here.</source>
        <comment>as in: 3; 4</comment>
        <translation>El {others} ya ocupa esta posición del código. Así que el {symbols} no puede sacar un Fermi aquí.</translation>
    </message>
    <message>
        <source>{symbols} already has another place in the code. So it cannot earn a Fermi here.</source>
        <comment>as in: 4</comment>
        <translation>El {symbols} ya tiene otra posición en el código. Así que no puede sacar un Fermi aquí.</translation>
    </message>
    <message>
        <source>{symbols} is marked Not Here. So it cannot earn a Fermi in this row.</source>
        <comment>as in: 4</comment>
        <translation>El {symbols} está marcado «Aquí no». Así que no puede sacar un Fermi en esta fila.</translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Algo tiene que ir en esta posición. Pero el {symbols} está marcado «Aquí no».</numerusform>
            <numerusform>Algo tiene que ir en esta posición. Pero el {symbols} están marcados «Aquí no».</numerusform>
        </translation>
    </message>
    <message>
        <source>But every other place is taken, by {others}. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Pero las demás posiciones están ocupadas por el {others}. Tacha el {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>Pero el {others} ya ocupa esa posición. Tacha el {symbols}.</numerusform>
            <numerusform>Pero el {others} ya ocupan esas posiciones. Tacha el {symbols}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is out, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginemos que el {symbols} está fuera, a ver qué pasa.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is in the code, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginemos que el {symbols} está en el código, a ver qué pasa.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} does not go here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginemos que el {symbols} no va aquí, a ver qué pasa.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} goes here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Imaginemos que el {symbols} va aquí, a ver qué pasa.</translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Pero entonces el {symbols} sacaría una pista aquí, ¡y esta fila no tiene ninguna!</numerusform>
            <numerusform>Pero entonces el {symbols} sacarían una pista cada uno. ¡Esta fila no tiene tantas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Pero entonces el {symbols} sacaría un Fermi aquí, ¡y esta fila no tiene ninguno!</numerusform>
            <numerusform>Pero entonces el {symbols} sacarían un Fermi cada uno. ¡Esta fila no tiene tantos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Pero entonces el {symbols} sacaría un Pico aquí, ¡y esta fila no tiene ninguno!</numerusform>
            <numerusform>Pero entonces el {symbols} sacarían un Pico cada uno. ¡Esta fila no tiene tantos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>Pero sin el {symbols}, ¡no queda nada para sacar la pista de esta fila!</numerusform>
            <numerusform>Pero sin el {symbols}, ¡faltan casillas para sacar las {count:uno|dos|tres|cuatro} pistas de esta fila!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>¡Pero entonces no queda nada para sacar el Fermi de esta fila!</numerusform>
            <numerusform>¡Pero entonces faltan casillas para sacar los {count:uno|dos|tres|cuatro} Fermis de esta fila!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>¡Pero entonces no queda nada para sacar el Pico de esta fila!</numerusform>
            <numerusform>¡Pero entonces faltan casillas para sacar los {count:uno|dos|tres|cuatro} Picos de esta fila!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>Pero entonces el {symbols} estarían todos en el código. ¡Y solo tiene una posición!</numerusform>
            <numerusform>Pero entonces el {symbols} estarían todos en el código. ¡Y solo tiene {count:uno|dos|tres|cuatro} posiciones!</numerusform>
        </translation>
    </message>
    <message>
        <source>Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Imaginar que el {symbols} está dentro salió mal. Así que el {symbols} está fuera de verdad. Táchalo.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is out went wrong. So {symbols} is really in the code.</source>
        <comment>as in: 4</comment>
        <translation>Imaginar que el {symbols} está fuera salió mal. Así que el {symbols} está de verdad en el código.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.</source>
        <comment>as in: 4</comment>
        <translation>Imaginar que el {symbols} va aquí salió mal. Así que el {symbols} no puede ir aquí.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.</source>
        <comment>as in: 4</comment>
        <translation>Imaginar que el {symbols} no va aquí salió mal. Así que el {symbols} va aquí de verdad.</translation>
    </message>
    <message>
        <source>This pretend mark on {symbols} does not follow from the ones before it.</source>
        <comment>as in: 4</comment>
        <translation>Esta marca imaginaria en el {symbols} no se deduce de las anteriores.</translation>
    </message>
    <message>
        <source>No row breaks, so this proves nothing yet. Stop pretending, and try another mark.</source>
        <translation>Ninguna fila se rompe, así que esto aún no prueba nada. Deja de imaginar y prueba otra marca.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Si este fuera el código, la fila {row} daría {instead}, no {clues}. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Rehecho.</translation>
    </message>
    <message>
        <source>Your real marks already settle that about {symbol}. Pretend something else.</source>
        <comment>as in: 4</comment>
        <translation>Tus marcas de verdad ya aclaran eso del {symbol}. Imagina otra cosa.</translation>
    </message>
    <message>
        <source>would earn</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>daría</translation>
    </message>
    <message>
        <source>would earn at least</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>daría al menos</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Choose a tool beside the board, then a tile, to mark what you know.</source>
        <translation>Elige una herramienta junto al tablero y luego una casilla para marcarla.</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Mira la fila {rows}</numerusform>
            <numerusform>Mira las filas {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at your marks</source>
        <translation>Mira tus marcas</translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>%n sin importar.</numerusform>
            <numerusform>%n sin importar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN came with them.</source>
        <translation>También se ha importado el PIN del profe.</translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>Deshecho, salvo para %n jugador que ha jugado después.</numerusform>
            <numerusform>Deshecho, salvo para %n jugadores que han jugado después.</numerusform>
        </translation>
    </message>
    <message>
        <source>For Grown-Ups</source>
        <translation>Para adultos</translation>
    </message>
    <message>
        <source>Used Hint</source>
        <translation>Usó Consejo</translation>
    </message>
    <message>
        <source>{guess} was good. {better} was a little better.</source>
        <comment>as in: 462; 057</comment>
        <translation>El {guess} era bueno. El {better} era un poco mejor.</translation>
    </message>
    <message>
        <source>{guess} did not fit row {row}, and {better} did.</source>
        <comment>as in: 462; 2; 057</comment>
        <translation>El {guess} no encajaba con la fila {row}, y el {better} sí.</translation>
    </message>
    <message>
        <source>Hand In My Work…</source>
        <translation>Entregar mi trabajo…</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>Mostrar la etapa</translation>
    </message>
    <message>
        <source>Print the Stage…</source>
        <translation>Imprimir la etapa…</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>A PIN needs at least four digits.</source>
        <translation>Un PIN necesita al menos cuatro cifras.</translation>
    </message>
    <message>
        <source>Type the teacher&apos;s PIN.</source>
        <translation>Escribe el PIN del profe.</translation>
    </message>
    <message>
        <source>Choose a PIN. It keeps pupils out of the class list, the results and the answers.</source>
        <translation>Elige un PIN. Así los alumnos no entran en la lista de clase, los resultados ni las soluciones.</translation>
    </message>
    <message>
        <source>{count} of {length} counted</source>
        <comment>as in: 2 of 3 digits of the code</comment>
        <translation>{count} de {length} contadas</translation>
    </message>
    <message>
        <source>The arrows read the rows, and Space marks a tile.</source>
        <translation>Las flechas leen las filas, y Espacio marca una casilla.</translation>
    </message>
    <message>
        <source>Pretend a mark, and see what follows. It is not help.</source>
        <translation>Imagina una marca y mira qué pasa. No cuenta como ayuda.</translation>
    </message>
    <message>
        <source>First where to look, then which trick, and then the trick itself.</source>
        <translation>Primero dónde mirar, luego qué truco, y después el truco mismo.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>pretending</source>
        <translation>imaginando</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>al segundo intento</translation>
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
        <translation>Volver al juego individual. No cuesta nada.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>Empezar la siguiente partida. No cuesta nada.</translation>
    </message>
    <message>
        <source>{name}: this name is in the list twice. Add something that tells the two apart.</source>
        <comment>as in: Sam 2</comment>
        <translation>{name}: este nombre está dos veces en la lista. Añade algo que los distinga.</translation>
    </message>
    <message>
        <source>Removed Players…</source>
        <translation>Jugadores quitados…</translation>
    </message>
    <message>
        <source>The first player can only be renamed.</source>
        <translation>El primer jugador solo se puede renombrar.</translation>
    </message>
    <message>
        <source>Remove {names}? You can restore them from Removed Players.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>¿Quitar a {names}? Se puede deshacer en Jugadores quitados.</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Un jugador nuevo</translation>
    </message>
    <message>
        <source>Only {symbols} is left for this place, so it goes here.</source>
        <comment>as in: 4</comment>
        <translation>Solo queda el {symbols} para esta posición, así que va aquí.</translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>Esta fila necesita uno más para su pista. Son demasiados: ¡el código solo tiene {length:uno|dos|tres|cuatro}!</numerusform>
            <numerusform>Esta fila necesita {count:uno|dos|tres|cuatro} más para sus pistas. Son demasiados: ¡el código solo tiene {length:uno|dos|tres|cuatro}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Así que a uno lo contamos dos veces. Tiene que estar en las dos filas.</numerusform>
            <numerusform>Así que a {count:uno|dos|tres|cuatro} de ellos los contamos dos veces. Tienen que estar en las dos filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Esta fila no dice cuáles sacan sus pistas entre el {symbols}.</numerusform>
            <numerusform>Esta fila no dice cuáles sacan sus pistas entre el {symbols}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row does not say whether {symbols} earns a Fermi or a Pico.</source>
        <comment>as in: 4</comment>
        <translation>Esta fila no dice si el {symbols} saca un Fermi o un Pico.</translation>
    </message>
    <message>
        <source>No row tells you that about {symbols} by itself.</source>
        <comment>as in: 4</comment>
        <translation>Ninguna fila te dice eso del {symbols} por sí sola.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Los dos códigos de puntos encajan con lo iluminado, pero solo uno tiene el {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols} in this place.</source>
        <comment>as in: 4</comment>
        <translation>Los dos códigos de puntos encajan con lo iluminado, pero solo uno tiene el {symbols} en esta posición.</translation>
    </message>
    <message>
        <source>The rest of the code hides among the lit tiles. So what else is out?</source>
        <translation>El resto del código se esconde entre las casillas iluminadas. Entonces, ¿qué más queda fuera?</translation>
    </message>
    <message>
        <source>The whole code hides among the lit tiles. So what else is out?</source>
        <translation>Todo el código se esconde entre las casillas iluminadas. Entonces, ¿qué más queda fuera?</translation>
    </message>
    <message>
        <source>The lit rows do not hold the whole code. Which other tile must be in?</source>
        <translation>Las filas iluminadas no tienen todo el código. ¿Qué otra casilla tiene que estar dentro?</translation>
    </message>
    <message>
        <source>Try {guess}. It could be the code.</source>
        <comment>as in: Try 462</comment>
        <translation>Prueba {guess}. Puede ser el código.</translation>
    </message>
    <message>
        <source>Try {guess}. It cannot win, but it is a good test.</source>
        <comment>as in: Try 462</comment>
        <translation>Prueba {guess}. No puede ganar, pero es una buena prueba.</translation>
    </message>
    <message>
        <source>A Fermi is always said first, whichever digit earned it.</source>
        <translation>El Fermi siempre se dice primero, lo saque la cifra que lo saque.</translation>
    </message>
    <message>
        <source>Bagels is only for a row with no Fermi and no Pico.</source>
        <translation>Bagels es solo para una fila sin Fermi ni Pico.</translation>
    </message>
    <message>
        <source>Not yet! Prove it first, one mark at a time. Begin with an easy one.</source>
        <translation>¡Todavía no! Primero demuéstralo, marca a marca. Empieza por una fácil.</translation>
    </message>
    <message>
        <source>That mark on {symbols} was not true, so I rubbed it out.</source>
        <comment>as in: 4</comment>
        <translation>Esa marca del {symbols} no era cierta, así que la he borrado.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is out.</source>
        <comment>as in: 4</comment>
        <translation>Estas filas muestran que el {symbols} está fuera.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is in the code.</source>
        <comment>as in: 4</comment>
        <translation>Estas filas muestran que el {symbols} está en el código.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} goes in this place.</source>
        <comment>as in: 4</comment>
        <translation>Estas filas muestran que el {symbols} va en esta posición.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} cannot go in this place.</source>
        <comment>as in: 4</comment>
        <translation>Estas filas muestran que el {symbols} no puede ir en esta posición.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a stage of the path</comment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>My Bagel</source>
        <translation>Mi bagel</translation>
    </message>
    <message>
        <source>Crack the safes</source>
        <translation>Abre las cajas fuertes</translation>
    </message>
    <message>
        <source>There is always another one to crack.</source>
        <translation>Siempre hay otra por abrir.</translation>
    </message>
    <message>
        <source>Try your tricks on my secret code.</source>
        <translation>Prueba tus trucos con mi código secreto.</translation>
    </message>
    <message>
        <source>What is in this safe?</source>
        <translation>¿Qué hay en esta caja fuerte?</translation>
    </message>
    <message>
        <source>Choose a topping and a hat.</source>
        <translation>Elige una cobertura y un sombrero.</translation>
    </message>
    <message>
        <source>Every stage of safes has a prize for your bagel.</source>
        <translation>Cada etapa de cajas fuertes tiene un premio para tu bagel.</translation>
    </message>
    <message>
        <source>Miss {number} of {count}</source>
        <translation>Fallo {number} de {count}</translation>
    </message>
    <message>
        <source>Choose the rows that show it. Then press That&apos;s Why.</source>
        <translation>Elige las filas que lo muestran. Luego pulsa «Por eso».</translation>
    </message>
    <message>
        <source>What can you mark next?</source>
        <translation>¿Qué puedes marcar ahora?</translation>
    </message>
    <message>
        <source>Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.</source>
        <translation>Empieza con una marca fácil y te preguntaré qué filas la muestran. Rellena cada «?» para ganar.</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>Volver al camino</translation>
    </message>
    <message>
        <source>Next Safe</source>
        <translation>Siguiente caja</translation>
    </message>
    <message>
        <source>Watch My Proof</source>
        <translation>Ver mi demostración</translation>
    </message>
    <message>
        <source>Open the safe</source>
        <translation>Abre la caja fuerte</translation>
    </message>
    <message>
        <source>Just for practice</source>
        <comment>a safe</comment>
        <translation>Solo para practicar</translation>
    </message>
    <message>
        <source>Real Game</source>
        <comment>a stop on the path</comment>
        <translation>Partida real</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <comment>the name of a stage</comment>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Sprinkles</source>
        <comment>on a bagel</comment>
        <translation>Virutas</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <comment>on a bagel</comment>
        <translation>Chocolate</translation>
    </message>
    <message>
        <source>Cream Cheese</source>
        <comment>on a bagel</comment>
        <translation>Queso crema</translation>
    </message>
    <message>
        <source>Stardust</source>
        <comment>on a bagel</comment>
        <translation>Polvo estelar</translation>
    </message>
    <message>
        <source>Party Hat</source>
        <translation>Gorro de fiesta</translation>
    </message>
    <message>
        <source>Pirate Hat</source>
        <translation>Sombrero pirata</translation>
    </message>
    <message>
        <source>Detective Hat</source>
        <translation>Gorra de detective</translation>
    </message>
    <message>
        <source>Wizard Hat</source>
        <translation>Gorro de mago</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>That was the third miss. Here comes a fresh safe.</source>
        <translation>Ese fue el tercer fallo. Aquí viene otra caja fuerte.</translation>
    </message>
    <message>
        <source>It is jammed!</source>
        <comment>a safe</comment>
        <translation>¡Se ha atascado!</translation>
    </message>
    <message>
        <source>For gold, be right at the first try.</source>
        <translation>Para ganar oro, acierta a la primera.</translation>
    </message>
    <message>
        <source>Gold!</source>
        <comment>in a safe</comment>
        <translation>¡Oro!</translation>
    </message>
    <message>
        <source>You won: {prize}!</source>
        <comment>as in: Party Hat</comment>
        <translation>¡Has ganado: {prize}!</translation>
    </message>
    <message>
        <source>Today&apos;s Code</source>
        <translation>Código de hoy</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Acertijo de hoy</translation>
    </message>
    <message>
        <source>Type names, one on each line, or paste or open a class list.</source>
        <translation>Escribe los nombres, uno por línea, o pega o abre una lista de clase.</translation>
    </message>
    <message>
        <source>Tick the columns of the name, and the rows of the pupils.</source>
        <translation>Marca las columnas del nombre y las filas de los alumnos.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
    <message>
        <source>{name} already has some of these games.</source>
        <comment>as in: Ana</comment>
        <translation>{name} ya tiene algunas de estas partidas.</translation>
    </message>
    <message>
        <source>first given forename firstname</source>
        <comment>words that head a column of given names</comment>
        <translation>nombre nombres pila</translation>
    </message>
    <message>
        <source>last family surname lastname</source>
        <comment>words that head a column of family names</comment>
        <translation>apellido apellidos paterno materno</translation>
    </message>
    <message>
        <source>name names full fullname legal preferred pupil student child</source>
        <comment>any other words in the heading of a column of names</comment>
        <translation>completo alumno alumna alumnos estudiante del de la el y a primer segundo</translation>
    </message>
    <message>
        <source>Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.</source>
        <comment>as in: Ana</comment>
        <translation>Algunas letras de «{name}» no se pueden leer. Guarda la lista como CSV UTF-8 o pégala.</translation>
    </message>
    <message>
        <source>See Results</source>
        <translation>Ver resultados</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Sorted by Stages</source>
        <translation>Por etapas</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Se atasca</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Acertijos resueltos</translation>
    </message>
    <message>
        <source>Choose where to save the work</source>
        <translation>Elige dónde guardar el trabajo</translation>
    </message>
    <message>
        <source>Copy the settings folder instead.</source>
        <translation>Copia en su lugar la carpeta de ajustes.</translation>
    </message>
    <message>
        <source>If this is for a teacher, use Rename to give your name, and export again.</source>
        <translation>Si es para tu profe, pon tu nombre con «Renombrar» y exporta otra vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>Se ha importado %n jugador.</numerusform>
            <numerusform>Se han importado %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning “{stage}”</source>
        <comment>as in: Swap</comment>
        <translation>Aprendiendo «{stage}»</translation>
    </message>
    <message numerus="yes">
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>Aún sin cajas fuertes, pero %n acertijo resuelto</numerusform>
            <numerusform>Aún sin cajas fuertes, pero %n acertijos resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>No safes yet. Games won: {wins} of {count}</source>
        <comment>as in: 3 of 5</comment>
        <translation>Aún sin cajas fuertes. Partidas ganadas: {wins} de {count}</translation>
    </message>
    <message>
        <source>No safes yet</source>
        <translation>Aún sin cajas fuertes</translation>
    </message>
    <message>
        <source>Opened alone: {right} of {count}</source>
        <comment>safes, as in: 3 of 10</comment>
        <translation>Abiertas sin ayuda: {right} de {count}</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Respuestas erróneas</translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>Recuperar el marcador</translation>
    </message>
    <message>
        <source>Guesses given away</source>
        <translation>Intentos de más</translation>
    </message>
    <message>
        <source>Solved, by day</source>
        <translation>Resueltos, por día</translation>
    </message>
    <message>
        <source>From {earlier} to {latest}.</source>
        <comment>as in: From 0.80 to 0.35.</comment>
        <translation>De {earlier} a {latest}.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Cuanto menos, mejor.</translation>
    </message>
    <message>
        <source>Reset the tally of the dailies, late games included?</source>
        <translation>¿Restablecer el marcador de los códigos del día, con las partidas tardías?</translation>
    </message>
    <message>
        <source>Reset the tallies of “{name}”, in every difficulty?</source>
        <translation>¿Reiniciar los marcadores de «{name}» en todas las dificultades?</translation>
    </message>
    <message>
        <source>The games stay in the history, and you can undo this.</source>
        <translation>Las partidas siguen en el historial, y puedes deshacerlo.</translation>
    </message>
    <message>
        <source>Daily Puzzles · {month} {year}</source>
        <comment>as in: Daily Puzzles · March 2027</comment>
        <translation>Acertijos del día · {month} de {year}</translation>
    </message>
    <message>
        <source>Every grade, with its figures</source>
        <translation>Cada nota, con sus números</translation>
    </message>
    <message>
        <source>Open some safes with this trick</source>
        <translation>Abrir cajas fuertes con este truco</translation>
    </message>
    <message>
        <source>{better} could not be the code, but its clue would help you more to win in time.</source>
        <comment>as in: 057</comment>
        <translation>El {better} no podía ser el código, pero su pista ayudaba más a ganar a tiempo.</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>&amp;Out</source>
        <comment>a tool: not in the code</comment>
        <translation>&amp;Fuera</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <comment>a tool: in the code</comment>
        <translation>&amp;Dentro</translation>
    </message>
    <message>
        <source>H&amp;ere</source>
        <comment>a tool: in this place</comment>
        <translation>&amp;Aquí</translation>
    </message>
    <message>
        <source>&amp;Not Here</source>
        <comment>a tool: not in this place</comment>
        <translation>Aquí &amp;no</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Herramienta siguiente</translation>
    </message>
    <message>
        <source>Previous tile, in an earlier row</source>
        <translation>Casilla anterior, en una fila ya jugada</translation>
    </message>
    <message>
        <source>Next tile, in an earlier row</source>
        <translation>Casilla siguiente, en una fila ya jugada</translation>
    </message>
    <message>
        <source>Mark the tile that the arrows have led to</source>
        <translation>Marcar la casilla a la que han llevado las flechas</translation>
    </message>
    <message>
        <source>Mark a digit</source>
        <translation>Marcar una cifra</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <comment>a tool: pretend</comment>
        <translation>&amp;Y si</translation>
    </message>
    <message>
        <source>Stop Pretending</source>
        <translation>Dejar de imaginar</translation>
    </message>
    <message>
        <source>Keep the opposite of the first pretend mark</source>
        <translation>Quedarse con lo contrario de la primera marca imaginaria</translation>
    </message>
    <message>
        <source>Which Trick?</source>
        <translation>¿Qué truco?</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <comment>menu</comment>
        <translation>H&amp;erramientas</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} players.</source>
        <comment>as in: Ana.bagels; 200</comment>
        <translation>{name} es demasiado grande: una exportación admite {limit} jugadores como máximo.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>No está en el código.</translation>
    </message>
    <message>
        <source>It is in the code.</source>
        <translation>Está en el código.</translation>
    </message>
    <message>
        <source>It goes in this place.</source>
        <translation>Va en esta posición.</translation>
    </message>
    <message>
        <source>It does not go in this place.</source>
        <translation>No va en esta posición.</translation>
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
    <message>
        <source>pretend</source>
        <comment>a mark</comment>
        <translation>imaginaria</translation>
    </message>
    <message>
        <source>What if {symbol} is out?</source>
        <comment>as in: 4</comment>
        <translation>¿Y si el {symbol} está fuera?</translation>
    </message>
    <message>
        <source>What if {symbol} is in the code?</source>
        <comment>as in: 4</comment>
        <translation>¿Y si el {symbol} está en el código?</translation>
    </message>
    <message>
        <source>What if {symbol} goes in the {place:first|second|third|fourth} place?</source>
        <translation>¿Y si el {symbol} va en la {place:primera|segunda|tercera|cuarta} posición?</translation>
    </message>
    <message>
        <source>What if {symbol} is not in the {place:first|second|third|fourth} place?</source>
        <translation>¿Y si el {symbol} no va en la {place:primera|segunda|tercera|cuarta} posición?</translation>
    </message>
    <message>
        <source>Cross Out {symbol}</source>
        <comment>as in: 4</comment>
        <translation>Tachar el {symbol}</translation>
    </message>
    <message>
        <source>Mark {symbol} In</source>
        <comment>as in: 4</comment>
        <translation>El {symbol} está dentro</translation>
    </message>
    <message>
        <source>Mark {symbol} Here</source>
        <comment>as in: 4</comment>
        <translation>El {symbol} va aquí</translation>
    </message>
    <message>
        <source>Mark {symbol} Not Here</source>
        <comment>as in: 4</comment>
        <translation>El {symbol} no va aquí</translation>
    </message>
    <message>
        <source>What goes in this place of the code? Type it.</source>
        <translation>¿Qué va en esta posición del código? Escríbelo.</translation>
    </message>
    <message>
        <source>Now choose a place in the secret code, to mark {symbol} there.</source>
        <comment>as in: 4</comment>
        <translation>Ahora elige una posición del código secreto, para marcar el {symbol} ahí.</translation>
    </message>
    <message>
        <source>Expert Puzzle</source>
        <translation>Acertijo experto</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Acertijo del día</translation>
    </message>
    <message>
        <source>Past Daily Puzzle</source>
        <translation>Acertijo de un día pasado</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>car</source>
        <translation>coche</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitarra</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between spoken items, as in: one Fermi, two Picos</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>Emoji correcto, en su posición</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Cifra correcta, en su posición</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>Emoji correcto, en otra posición</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Cifra correcta, en otra posición</translation>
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
        <source>Fermi: Right emoji, right place.</source>
        <translation>Fermi: emoji correcto, en su posición.</translation>
    </message>
    <message>
        <source>Fermi: Right digit, right place.</source>
        <translation>Fermi: cifra correcta, en su posición.</translation>
    </message>
    <message>
        <source>Pico: Right emoji, wrong place.</source>
        <translation>Pico: emoji correcto, en otra posición.</translation>
    </message>
    <message>
        <source>Pico: Right digit, wrong place.</source>
        <translation>Pico: cifra correcta, en otra posición.</translation>
    </message>
    <message>
        <source>Bagel: Not in the code.</source>
        <translation>Bagel: no está en el código.</translation>
    </message>
    <message>
        <source>Bagels: No emoji is in the code.</source>
        <translation>Bagels: ningún emoji está en el código.</translation>
    </message>
    <message>
        <source>Bagels: No digit is in the code.</source>
        <translation>Bagels: ninguna cifra está en el código.</translation>
    </message>
    <message>
        <source>But which? That is the puzzle!</source>
        <translation>Pero ¿cuál? ¡Ese es el misterio!</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>El orden de las pistas no revela ninguna posición.</translation>
    </message>
    <message>
        <source>A trick or two would save you guesses.</source>
        <translation>Con un truco o dos ahorrarías intentos.</translation>
    </message>
    <message>
        <source>Perfect play.</source>
        <translation>Partida perfecta.</translation>
    </message>
    <message>
        <source>Nearly perfect.</source>
        <translation>Casi perfecto.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Bien jugado.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Has tenido mala suerte.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Has tenido suerte.</translation>
    </message>
    <message>
        <source>Your marks used {tricks}!</source>
        <comment>as in: Bagels and Count Up</comment>
        <translation>¡En tus marcas has usado {tricks}!</translation>
    </message>
    <message>
        <source>A code and a puzzle each day, the same for everyone.</source>
        <translation>Un código y un acertijo cada día, iguales para todos.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>%n cifra</numerusform>
            <numerusform>%n cifras</numerusform>
        </translation>
    </message>
    <message>
        <source>A code that goes by message.</source>
        <translation>Un código que viaja por mensaje.</translation>
    </message>
    <message>
        <source>To put these on a projector, choose Worksheets, and then Earlier Sheets.</source>
        <translation>Para proyectarlos, elige Fichas y luego Fichas anteriores.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>Creando la ficha…</translation>
    </message>
    <message>
        <source>A PDF to print, with the answers on pages of their own.</source>
        <translation>Un PDF para imprimir, con las soluciones en páginas aparte.</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Número de acertijos</translation>
    </message>
    <message>
        <source>Earlier Sheets…</source>
        <translation>Fichas anteriores…</translation>
    </message>
    <message>
        <source>It could not be added to the earlier sheets: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>No se pudo añadir a las fichas anteriores: {cause}.</translation>
    </message>
    <message>
        <source>Earlier Sheets can show it on a projector.</source>
        <translation>Con Fichas anteriores se puede proyectar.</translation>
    </message>
    <message>
        <source>Earlier Sheets</source>
        <translation>Fichas anteriores</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a worksheet, on the screen</comment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>{path} cannot be read, and is left out.</source>
        <comment>as in: a path</comment>
        <translation>{path} no se puede leer y no aparece en la lista.</translation>
    </message>
    <message>
        <source>Delete sheet {number} from this list? Its PDF stays.</source>
        <translation>¿Eliminar la ficha {number} de esta lista? Su PDF se conserva.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Close Sheet</source>
        <translation>Cerrar ficha</translation>
    </message>
    <message>
        <source>Previous One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>This step has another mark. Try again, or press Next.</source>
        <translation>Este paso tiene otra marca. Prueba otra vez, o pulsa «Seguir».</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different emoji.</source>
        <translation>El código secreto tiene {count:un|dos|tres|cuatro} emojis distintos.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different digits.</source>
        <translation>El código secreto tiene {count:una|dos|tres|cuatro} cifras distintas.</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>Fila {rows}</numerusform>
            <numerusform>Filas {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;</source>
        <comment>words to find the program by, each ended by a semicolon</comment>
        <translation>Pico;Fermi;acertijo;lógica;código;deducción;diario;aprender;entrenador;solucionador;ficha;</translation>
    </message>
    <message>
        <source>Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead to hard logic puzzles. There is a code for each day, a record for each player in a family or a class, and worksheets to print.</source>
        <comment>in a software centre</comment>
        <translation>Cada intento saca sus pistas: Fermi por una cifra correcta en la posición correcta, Pico por una cifra correcta en otra posición y Bagels si ninguna es correcta. Nueve etapas de cajas fuertes por abrir llevan a difíciles acertijos de lógica. Hay un código para cada día, un perfil para cada jugador de la familia o la clase, y fichas para imprimir.</translation>
    </message>
    <message>
        <source>Exactly one code fits. In the grid, cross out what cannot be, and tick what must be.</source>
        <translation>Solo encaja un código. En la cuadrícula, tacha lo que no puede ser y marca lo que tiene que ser.</translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>Ficha {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n acertijo</numerusform>
            <numerusform>%n acertijos</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow it with {trick}.</source>
        <comment>as in: with Last Place</comment>
        <translation>Sigue con «{trick}».</translation>
    </message>
    <message>
        <source>Use {trick} on row {row}.</source>
        <comment>as in: Use All Used Up on row 2</comment>
        <translation>Usa «{trick}» en la fila {row}.</translation>
    </message>
    <message>
        <source>Then row {row} cannot earn its clues.</source>
        <comment>as in: row 2</comment>
        <translation>Entonces la fila {row} no puede sacar sus pistas.</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>Faltaba {path}, así que tu perfil se recuperó de su última copia buena.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>Tu perfil estaba dañado, así que se recuperó su última copia buena. El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>Tu perfil estaba dañado y no hay copia buena, así que el marcador empieza de nuevo. El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Una parte de tu perfil era errónea y se tomó de su última copia buena: {wrong}. El resto no cambia. El archivo original se conserva como {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Una parte de tu perfil era errónea y se restableció: {wrong}. El resto no cambia. El archivo original se conserva como {path}</translation>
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
        <source>You were last playing a mode or rules that this version of Bagels does not know, so another game is open. Your games and tallies are kept.</source>
        <translation>La última vez usaste una forma de jugar o unas reglas que esta versión de Bagels no conoce, así que se ha abierto otra partida. Tus partidas y marcadores se conservan.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Algo salió mal, pero tu perfil está a salvo. No se pudo escribir un registro.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Games, newest first. Return opens the review.</source>
        <translation>Partidas, de la más reciente a la más antigua. Intro abre el análisis.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>Las partidas aparecen aquí al terminar.</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Your latest games could not be saved, and will be lost if you close now.</source>
        <translation>Tus últimas partidas no se han podido guardar y se perderán si cierras ahora.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Cerrar de todos modos</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>Bagels players</source>
        <translation>Jugadores de Bagels</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>Códigos de días pasados</translation>
    </message>
    <message>
        <source>{day}: won.</source>
        <translation>{day}: ganado.</translation>
    </message>
    <message>
        <source>{day}: won with help.</source>
        <translation>{day}: ganado con ayuda.</translation>
    </message>
    <message>
        <source>{day}: lost.</source>
        <translation>{day}: perdido.</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return opens it.</source>
        <translation>Calendario. Las flechas eligen un día e Intro lo abre.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>¿Está?</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>The clues are given. Only one code fits.</source>
        <translation>Las pistas ya están. Solo encaja un código.</translation>
    </message>
    <message>
        <source>With a Friend</source>
        <translation>Con otra persona</translation>
    </message>
    <message>
        <source>You Lead</source>
        <translation>Tú diriges</translation>
    </message>
    <message>
        <source>Lost today</source>
        <translation>Perdido hoy</translation>
    </message>
    <message>
        <source>One trick at a time.</source>
        <translation>Un truco cada vez.</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>Ganado hoy</translation>
    </message>
    <message>
        <source>Three at the first try! Ready for a harder one?</source>
        <translation>¡Tres a la primera! ¿Uno más difícil?</translation>
    </message>
    <message>
        <source>Those were tough. How about an easier one?</source>
        <translation>Eran difíciles. ¿Qué tal uno más fácil?</translation>
    </message>
    <message>
        <source>One hides a code. One guesses.</source>
        <translation>Uno esconde y otro adivina.</translation>
    </message>
    <message>
        <source>The computer guesses your code.</source>
        <translation>El ordenador adivina tu código.</translation>
    </message>
    <message>
        <source>Enter clues from paper.</source>
        <translation>Escribe las pistas del papel.</translation>
    </message>
    <message>
        <source>Game waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a pupil, on a worksheet</comment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>beside the boxes for a puzzle&apos;s answer</comment>
        <translation>Código</translation>
    </message>
    <message>
        <source>How I know</source>
        <comment>beside a line on which a pupil gives a reason</comment>
        <translation>Cómo lo sé</translation>
    </message>
    <message>
        <source>Answers to sheet {number}</source>
        <translation>Soluciones de la ficha {number}</translation>
    </message>
    <message>
        <source>Sheet {number} · Page {page}</source>
        <translation>Ficha {number} · Página {page}</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>No empieza por {zero}.</translation>
    </message>
    <message>
        <source>Example: the code is {code}</source>
        <translation>Ejemplo: el código es {code}</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the language&apos;s own name</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Decenas</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>Centenas</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Unidades de millar</translation>
    </message>
    <message>
        <source>Ten thousands</source>
        <translation>Decenas de millar</translation>
    </message>
    <message>
        <source>Hundred thousands</source>
        <translation>Centenas de millar</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Unidades de millón</translation>
    </message>
    <message>
        <source>Ten millions</source>
        <translation>Decenas de millón</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segunda</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Tercera</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Cuarta</translation>
    </message>
    <message>
        <source>Fifth</source>
        <translation>Quinta</translation>
    </message>
    <message>
        <source>Sixth</source>
        <translation>Sexta</translation>
    </message>
    <message>
        <source>Seventh</source>
        <translation>Séptima</translation>
    </message>
    <message>
        <source>Eighth</source>
        <translation>Octava</translation>
    </message>
    <message>
        <source>Some guesses told you little.</source>
        <translation>Algunos intentos te han dicho poco.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Install speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 and libpulse0.</source>
        <translation>Para un adulto: este equipo no tiene voz para este idioma. Instala speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 y libpulse0.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Add one in its settings.</source>
        <translation>Para un adulto: este equipo no tiene voz para este idioma. Añade una en sus ajustes.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>{done} de {count} premio</numerusform>
            <numerusform>{done} de {count} premios</numerusform>
        </translation>
    </message>
    <message>
        <source>Crack safes, and win prizes.</source>
        <translation>Abre cajas fuertes y gana premios.</translation>
    </message>
    <message>
        <source>Puzzle done</source>
        <comment>today&apos;s</comment>
        <translation>Acertijo hecho</translation>
    </message>
    <message>
        <source>Puzzles or a stage</source>
        <translation>Acertijos o una etapa</translation>
    </message>
    <message>
        <source>An Expert puzzle needs at least three digits.</source>
        <translation>Un acertijo experto necesita al menos tres cifras.</translation>
    </message>
    <message>
        <source>{meaning} ({key})</source>
        <comment>as in: Right digit, right place (F)</comment>
        <translation>{meaning} ({key})</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>rules</comment>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Choose the length, the clues and the other rules.</source>
        <translation>Elige la longitud, las pistas y las demás reglas.</translation>
    </message>
    <message>
        <source>So there is nowhere for {symbols} to go. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Así que no hay sitio para el {symbols}. Táchalo.</translation>
    </message>
    <message>
        <source>But {symbols} cannot be in two places at once. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Pero el {symbols} no puede estar en dos posiciones a la vez. Táchalo.</translation>
    </message>
    <message>
        <source>It never earned a Fermi, so each of those places is wrong for {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Nunca sacó un Fermi, así que el {symbols} no va en ninguna de esas posiciones.</translation>
    </message>
    <message>
        <source>The lower row has {symbols} instead of {others}, and as many clues.</source>
        <comment>as in: 4; 3</comment>
        <translation>La fila de abajo tiene el {symbols} en vez del {others}, y el mismo número de pistas.</translation>
    </message>
    <message>
        <source>{others} is in the code, so {symbols} must be in the code too.</source>
        <comment>as in: 3; 4</comment>
        <translation>El {others} está en el código, así que el {symbols} también.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Solo el {symbols} puede sacar pista en las dos filas. Así que está en el código.</numerusform>
            <numerusform>Solo el {symbols} pueden sacar pista en las dos filas. Así que están en el código.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bagels! Nothing in this row is in the code. Cross out {symbols}.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>¡Bagels! Nada de esta fila está en el código. Tacha el {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} sacó un Bagel, así que no está en el código. Táchalo.</numerusform>
            <numerusform>El {symbols} sacaron Bagels, así que no están en el código. Táchalos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Solo el {symbols} puede sacar una pista en esta fila.</numerusform>
            <numerusform>Solo el {symbols} pueden sacar una pista en esta fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Así que el {symbols} está en el código.</numerusform>
            <numerusform>Así que el {symbols} están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Así que el {symbols} está en el código. Sacó un Pico: va en otra posición.</numerusform>
            <numerusform>Así que el {symbols} están en el código. Sacaron Picos: van en otras posiciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Así que el {symbols} está en el código. Sacó un Fermi: se queda justo ahí.</numerusform>
            <numerusform>Así que el {symbols} están en el código. Sacaron Fermis: se quedan justo ahí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Solo queda el {symbols} para el Fermi de esta fila. Así que se queda ahí.</numerusform>
            <numerusform>Solo quedan el {symbols} para los Fermis de esta fila. Así que se quedan ahí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>No queda ninguna pista para el {symbols}. Táchalo.</numerusform>
            <numerusform>No queda ninguna pista para el {symbols}. Táchalos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>El {symbols} llena todo el código. Tacha todo lo demás.</numerusform>
            <numerusform>El {symbols} llenan todo el código. Tacha todo lo demás.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} está en su posición, así que el Fermi de esta fila ya es suyo.</numerusform>
            <numerusform>El {symbols} están en su posición, así que los Fermis de esta fila ya son suyos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} va en otra posición, así que el Pico de esta fila ya es suyo.</numerusform>
            <numerusform>El {symbols} van en otras posiciones, así que los Picos de esta fila ya son suyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} is in the code, and the other places are taken. It goes here.</source>
        <comment>as in: 4</comment>
        <translation>El {symbols} está en el código, y las demás posiciones están ocupadas. Va aquí.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} sacó un Fermi aquí, así que se queda ahí.</numerusform>
            <numerusform>El {symbols} sacaron Fermis aquí, así que se quedan ahí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} sacó un Pico aquí. Está en el código, pero en otra posición.</numerusform>
            <numerusform>El {symbols} sacaron Picos aquí. Están en el código, pero en otras posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game, the code never starts with {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>En este juego, el código nunca empieza por el {symbols}.</translation>
    </message>
    <message>
        <source>{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.</source>
        <comment>as in: 4</comment>
        <translation>El {symbols} está dentro. Las demás posiciones están ocupadas, o marcadas «Aquí no» para él. Así que va aquí.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Solo queda el {symbols} para sacar la pista extra de esta fila. Así que está en el código.</numerusform>
            <numerusform>Solo quedan el {symbols} para sacar las pistas extra de esta fila. Así que están en el código.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s count what is in the code. So far we know {count:one|two|three|four}: {symbols}.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>Contemos lo que hay en el código. Por ahora conocemos {count:uno|dos|tres|cuatro}: el {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Esta fila tiene una pista. Así que, entre el {symbols}, uno está en el código.</numerusform>
            <numerusform>Esta fila tiene {count:una|dos|tres|cuatro} pistas. Así que, entre el {symbols}, {count:uno|dos|tres|cuatro} están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>La pista de esta fila dice que, entre el {symbols}, uno también está dentro. En total, {total:uno|dos|tres|cuatro}.</numerusform>
            <numerusform>Las pistas de esta fila dicen que, entre el {symbols}, {count:uno|dos|tres|cuatro} también están dentro. En total, {total:uno|dos|tres|cuatro}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>Además del {others}, aquí debe sacar pista uno de entre el {symbols}. En total, {total:uno|dos|tres|cuatro}.</numerusform>
            <numerusform>Además del {others}, aquí deben sacar pista {count:uno|dos|tres|cuatro} de entre el {symbols}. En total, {total:uno|dos|tres|cuatro}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} saca un Fermi en esta fila. Así que no puede ser su Pico.</numerusform>
            <numerusform>El {symbols} sacan Fermis en esta fila. Así que no pueden ser sus Picos.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.</source>
        <comment>as in: 4</comment>
        <translation>Para sacar un Pico, el {symbols} debe moverse. Pero está marcado «Aquí no» en las demás posiciones libres.</translation>
    </message>
    <message>
        <source>But {symbols} is in the code, and it is marked Not Here in each place left for it!</source>
        <comment>as in: 4</comment>
        <translation>Pero el {symbols} está en el código, ¡y marcado «Aquí no» en cada posición que le queda!</translation>
    </message>
    <message>
        <source>This is a tough one! None of my tricks works here.</source>
        <translation>¡Este es difícil! Ninguno de mis trucos sirve aquí.</translation>
    </message>
    <message>
        <source>So here is a little help: {symbols} goes here.</source>
        <comment>as in: 4</comment>
        <translation>Así que te ayudo un poco: el {symbols} va aquí.</translation>
    </message>
    <message>
        <source>You crossed out {symbols}. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Has tachado el {symbols}. Vamos a comprobarlo.</translation>
    </message>
    <message>
        <source>You marked that {symbols} is in the code. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Has marcado que el {symbols} está en el código. Vamos a comprobarlo.</translation>
    </message>
    <message>
        <source>You marked that {symbols} goes in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Has marcado que el {symbols} va en esta posición. Vamos a comprobarlo.</translation>
    </message>
    <message>
        <source>You marked that {symbols} cannot go in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Has marcado que el {symbols} no puede ir en esta posición. Vamos a comprobarlo.</translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Sin el {symbols} en el código, esta fila no podría tener sus pistas.</numerusform>
            <numerusform>Sin el {symbols} en el código, estas filas no podrían tener todas sus pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Con el {symbols} en el código, esta fila tendría otras pistas.</numerusform>
            <numerusform>Con el {symbols} en el código, una de estas filas tendría otras pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Con el {symbols} en esta posición, esta fila tendría otras pistas.</numerusform>
            <numerusform>Con el {symbols} en esta posición, una de estas filas tendría otras pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Sin el {symbols} en esta posición, esta fila tendría otras pistas.</numerusform>
            <numerusform>Sin el {symbols} en esta posición, una de estas filas tendría otras pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No code could have that mark on {symbols} and your other marks too.</source>
        <comment>as in: 4</comment>
        <translation>Ningún código encaja con esa marca en el {symbols} y con tus otras marcas.</translation>
    </message>
    <message>
        <source>So let&apos;s rub out that mark on {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Así que borremos esa marca del {symbols}.</translation>
    </message>
    <message>
        <source>With these marks, this row cannot earn its clues!</source>
        <translation>¡Con estas marcas, esta fila no puede ganar sus pistas!</translation>
    </message>
    <message>
        <source>a better guess</source>
        <comment>beside a code, in a review</comment>
        <translation>un intento mejor</translation>
    </message>
    <message>
        <source>Your marks are cleared.</source>
        <translation>Tus marcas se han borrado.</translation>
    </message>
    <message>
        <source>The count starts afresh.</source>
        <translation>La cuenta empieza de nuevo.</translation>
    </message>
    <message>
        <source>“{name}…” is too long: a name can have at most {limit} characters.</source>
        <comment>as in: Ana; 40</comment>
        <translation>«{name}…» es demasiado largo: un nombre puede tener {limit} caracteres como máximo.</translation>
    </message>
    <message>
        <source>{name} has been removed. To bring them back, choose Players in the Game menu.</source>
        <comment>as in: Ana</comment>
        <translation>Se ha quitado a {name}. Para recuperar su perfil, elige Jugadores en el menú Juego.</translation>
    </message>
    <message>
        <source>The record of {name} cannot be read.</source>
        <comment>as in: Ana</comment>
        <translation>No se puede leer el perfil de {name}.</translation>
    </message>
    <message>
        <source>If you marked only what had to follow, your first pretend mark is wrong.</source>
        <translation>Si solo marcaste lo que se deduce, tu primera marca imaginaria está mal.</translation>
    </message>
    <message>
        <source>To test that, press What If, and then a lit tile.</source>
        <translation>Para comprobarlo, pulsa «Y si» y luego una casilla iluminada.</translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Cuenta las pistas de la fila {rows}</numerusform>
            <numerusform>Cuenta las pistas de las filas {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the keys that are not crossed out</source>
        <translation>Mira las teclas sin tachar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>stop on the path</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>You solved a Hard puzzle alone, and you can say why.</source>
        <translation>Has resuelto un acertijo difícil sin ayuda, y sabes decir por qué.</translation>
    </message>
    <message>
        <source>With no miss, you earn three stars.</source>
        <translation>Sin fallos, ganas tres estrellas.</translation>
    </message>
    <message>
        <source>That&apos;s Why</source>
        <translation>Por eso</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Retirarla</translation>
    </message>
    <message>
        <source>How do you know?</source>
        <translation>¿Cómo lo sabes?</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>¡Demostrado!</translation>
    </message>
    <message>
        <source>Can&apos;t Tell Yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>Tab moves between the board and the buttons.</source>
        <translation>Tab cambia entre el tablero y los botones.</translation>
    </message>
    <message>
        <source>Good, it broke!</source>
        <comment>a row, by pretending</comment>
        <translation>¡Bien, no encaja!</translation>
    </message>
    <message>
        <source>Your mark on {symbols} is true. The reason is what is lit.</source>
        <comment>as in: 4</comment>
        <translation>Tu marca del {symbols} es cierta. La razón está en lo iluminado.</translation>
    </message>
    <message>
        <source>{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.</source>
        <comment>as in: 4</comment>
        <translation>El {symbols} es un gran salto, y aún no te sigo. Da primero un paso más pequeño.</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>Añadir jugadores</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>the players</comment>
        <translation>Añadir</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>Se añadirá %n jugador:</numerusform>
            <numerusform>Se añadirán %n jugadores:</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n partida nueva</numerusform>
            <numerusform>%n partidas nuevas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n estrella nueva</numerusform>
            <numerusform>%n estrellas nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>Trabajo a medias</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nada nuevo</translation>
    </message>
    <message>
        <source>Whose work is this? Names still to choose: {count}</source>
        <comment>as in: 2</comment>
        <translation>¿De quién es este trabajo? Nombres por elegir: {count}</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <comment>as in: Ana</comment>
        <translation>{name} (quitado)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>No importar</translation>
    </message>
    <message>
        <source>{name} is a player already, and is left out. If this is someone else, add an initial.</source>
        <comment>as in: Sam</comment>
        <translation>{name} ya está y no se añadirá. Si es otra persona, añade una inicial.</translation>
    </message>
    <message>
        <source>{name}: this player starts afresh. To get the removed one back instead, use Restore.</source>
        <comment>as in: Sam</comment>
        <translation>{name}: este jugador empieza de cero. Para volver al que se quitó, usa Recuperar.</translation>
    </message>
    <message>
        <source>Remove {names}? Their latest games could not be saved, and will be lost.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>¿Quitar a {names}? Sus últimas partidas no se pudieron guardar y se perderán.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>Se ha quitado %n jugador.</numerusform>
            <numerusform>Se han quitado %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their games and stars are kept, until you delete them for good.</source>
        <translation>Sus partidas y estrellas se conservan hasta que los elimines para siempre.</translation>
    </message>
    <message>
        <source>Removed Players</source>
        <translation>Jugadores quitados</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Eliminar para siempre…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>Se ha recuperado %n jugador.</numerusform>
            <numerusform>Se han recuperado %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all the games and stars of {names}? This cannot be undone.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>¿Eliminar todas las partidas y estrellas de {names}? No se puede deshacer.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>Se ha eliminado %n jugador.</numerusform>
            <numerusform>Se han eliminado %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Eliminar para siempre</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <comment>where a pupil stands</comment>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Sorted by Name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>Sorted by Need</source>
        <translation>Por necesidad</translation>
    </message>
    <message>
        <source>Sorted by Date</source>
        <translation>Por fecha</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a table</comment>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of the path</comment>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>%n jugador necesita ayuda.</numerusform>
            <numerusform>%n jugadores necesitan ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>Nadie está atascado.</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>Necesita ayuda</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Undo Import</source>
        <translation>Deshacer importación</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>{name} is left out.</source>
        <comment>as in: Ana</comment>
        <translation>{name} no se incluye.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Choose your name.</source>
        <translation>Elige tu nombre.</translation>
    </message>
    <message>
        <source>Has not begun</source>
        <translation>No ha empezado</translation>
    </message>
    <message>
        <source>Proved a Hard puzzle</source>
        <translation>Demostró un acertijo difícil</translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>Perdió %n partida</numerusform>
            <numerusform>Perdió las %n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>Se atasca en «{name}»: se rindió %n vez</numerusform>
            <numerusform>Se atasca en «{name}»: se rindió %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck on “{name}”: {right} of {count} right</source>
        <comment>as in: Swap; 3 of 10</comment>
        <translation>Se atasca en «{name}»: {right} de {count} bien</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Hace %n día</numerusform>
            <numerusform>Hace %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try</source>
        <comment>puzzles solved</comment>
        <translation>Al primer intento</translation>
    </message>
    <message>
        <source>With help or retries</source>
        <comment>puzzles solved</comment>
        <translation>Con ayuda o más intentos</translation>
    </message>
    <message>
        <source>Given up</source>
        <comment>puzzles</comment>
        <translation>Abandonados</translation>
    </message>
    <message>
        <source>Won {wins} of {count}</source>
        <comment>games, as in: 3 of 5</comment>
        <translation>Ganó {wins} de {count}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>{name} is not a file that Bagels has exported.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} no es un archivo exportado por Bagels.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Export it again.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} está dañado o incompleto. Expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>{name} is from a newer version of Bagels. Upgrade this one first.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} es de una versión más reciente de Bagels. Actualiza antes esta.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} MB.</source>
        <comment>as in: Ana.bagels; 64</comment>
        <translation>{name} es demasiado grande: una exportación admite {limit} MB como máximo.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>No se puede leer {path}: {cause}.</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3</comment>
        <translation>es_ES</translation>
    </message>
    <message>
        <source>Every place is filled. Press Go.</source>
        <translation>Todas las posiciones están llenas. Pulsa «Probar».</translation>
    </message>
    <message>
        <source>Prove It</source>
        <translation>Demuéstralo</translation>
    </message>
    <message>
        <source>Code-Breaking Game</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Juego de descifrar códigos</translation>
    </message>
    <message>
        <source>Guess the secret code from its clues</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Adivina el código secreto con las pistas</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <comment>in the Windows setup</comment>
        <translation>Acceso directo en el escritorio</translation>
    </message>
    <message>
        <source>Bagels is open. Close it, then try again.</source>
        <comment>in the Windows setup</comment>
        <translation>Bagels está abierto. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>NSIS&apos;s name for this language, such as PortugueseBR</comment>
        <translation>Spanish</translation>
    </message>
    <message>
        <source>What about {symbol}?</source>
        <comment>as in: 4</comment>
        <translation>¿Y el {symbol}?</translation>
    </message>
    <message>
        <source>Give the clues</source>
        <translation>Da las pistas</translation>
    </message>
    <message>
        <source>{others} has this place in the code. So {symbols} must move, and earns a Pico here.</source>
        <comment>as in: 3; 4</comment>
        <translation>El {others} ocupa esta posición del código. Así que el {symbols} debe moverse, y aquí saca un Pico.</translation>
    </message>
    <message>
        <source>{symbols} cannot both stay in that place and leave it. So it is not in the code.</source>
        <comment>as in: 4</comment>
        <translation>El {symbols} no puede quedarse ahí y moverse a la vez. Así que no está en el código.</translation>
    </message>
    <message>
        <source>The secret code is {code}.</source>
        <comment>as in: 462</comment>
        <translation>El código secreto es el {code}.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <comment>as in: 462</comment>
        <translation>El código era {code}.</translation>
    </message>
    <message>
        <source>Lit: {symbols}.</source>
        <comment>as in: 1, 2 and 3</comment>
        <translation>Iluminado: {symbols}.</translation>
    </message>
    <message>
        <source>Shall I teach you a trick?</source>
        <translation>¿Te enseño un truco?</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <comment>as in: Guess 2 of 6</comment>
        <translation>Intento {number} de {limit}</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <comment>as in: row 2</comment>
        <translation>Corrige la fila {row}</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <comment>as in: 462</comment>
        <translation>¿Es {guess}?</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Lo encontré a la primera</numerusform>
            <numerusform>Lo encontré en {count:uno|dos|tres|cuatro|cinco|seis|siete|ocho} intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Descifrado a la primera</numerusform>
            <numerusform>Descifrado en {count:uno|dos|tres|cuatro|cinco|seis|siete|ocho} intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>Queda un código</numerusform>
            <numerusform>Quedan {count} códigos</numerusform>
        </translation>
    </message>
    <message>
        <source>Help or retry</source>
        <comment>puzzles solved with either</comment>
        <translation>Ayuda o fallo</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Encuentra el código secreto: una cifra.</numerusform>
            <numerusform>Encuentra el código secreto: {count:uno|dos|tres|cuatro|cinco|seis} cifras distintas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Encuentra el código secreto: un emoji.</numerusform>
            <numerusform>Encuentra el código secreto: {count:uno|dos|tres|cuatro|cinco|seis} emojis distintos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Encuentra el código secreto: una cifra.</numerusform>
            <numerusform>Encuentra el código secreto: {count:uno|dos|tres|cuatro|cinco|seis} cifras que pueden repetirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Encuentra el código secreto: un emoji.</numerusform>
            <numerusform>Encuentra el código secreto: {count:uno|dos|tres|cuatro|cinco|seis} emojis que pueden repetirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Un código tiene una cifra.</numerusform>
            <numerusform>Un código tiene {count:uno|dos|tres|cuatro|cinco|seis} cifras distintas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Un código tiene un emoji.</numerusform>
            <numerusform>Un código tiene {count:uno|dos|tres|cuatro|cinco|seis} emojis distintos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Un código tiene una cifra.</numerusform>
            <numerusform>Un código tiene {count:uno|dos|tres|cuatro|cinco|seis} cifras que pueden repetirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Un código tiene un emoji.</numerusform>
            <numerusform>Un código tiene {count:uno|dos|tres|cuatro|cinco|seis} emojis que pueden repetirse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a code, then press Go to copy the challenge.</source>
        <translation>Escribe un código y pulsa Probar para copiar el reto.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type a code, then press Go.</source>
        <translation>Sin que mire quien adivina, escribe un código y pulsa Probar.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>Ningún código da esas pistas al intento de la fila {rows}. Responde otra vez o escribe tu código.</numerusform>
            <numerusform>Ningún código encaja a la vez con las filas {rows}. Elige una y corrígela, o escribe tu código.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that my guess earns, then press Go.</source>
        <translation>Da las pistas de mi intento y pulsa Probar.</translation>
    </message>
    <message>
        <source>Think of a code.</source>
        <translation>Piensa en un código.</translation>
    </message>
    <message>
        <source>Type a guess, give the clues that it earned, then press Go.</source>
        <translation>Escribe un intento, da las pistas que obtuvo y pulsa Probar.</translation>
    </message>
    <message>
        <source>This game counts for {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Esta partida cuenta para {name}.</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Este es el código del {day}. Una partida atrasada no cambia tu racha diaria.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>Queda un intento.</numerusform>
            <numerusform>Quedan {count:uno|dos|tres|cuatro|cinco|seis|siete|ocho} intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Prueba el mismo acertijo: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Prueba el mismo código: {challenge}</translation>
    </message>
    <message>
        <source>Solved, by difficulty</source>
        <translation>Resueltos, por nivel</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} está dentro, y esta fila no tiene Pico. Así que está en su posición: se queda.</numerusform>
            <numerusform>El {symbols} están dentro, y esta fila no tiene Pico. Así que están en su posición.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} también está dentro, así que saca un Fermi. Está en su posición: se queda.</numerusform>
            <numerusform>El {symbols} también están dentro, así que sacan los Fermis. Están en su posición.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} está dentro, y esta fila no tiene Fermi. Así que no está en su posición: se mueve.</numerusform>
            <numerusform>El {symbols} están dentro, y esta fila no tiene Fermi. Así que no están en su posición.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} también está dentro, así que saca un Pico. No está en su posición: se mueve.</numerusform>
            <numerusform>El {symbols} también están dentro, así que sacan los Picos. No están en su posición.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Esta fila no tiene Fermi. Así que, si el {symbols} está en el código, debe moverse a otra posición.</translation>
    </message>
    <message>
        <source>Only Pico is left. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Solo queda Pico. Así que, si el {symbols} está en el código, debe moverse a otra posición.</translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Esta fila no tiene Pico. Así que, si el {symbols} está en el código, debe quedarse en esta posición.</numerusform>
            <numerusform>Esta fila no tiene Pico. Así que, entre el {symbols}, el que esté en el código debe quedarse donde está.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Solo queda Fermi. Así que, si el {symbols} está en el código, debe quedarse en esta posición.</numerusform>
            <numerusform>Solo queda Fermi. Así que, si el {symbols} están en el código, deben quedarse en estas posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} cannot earn a Pico in this row either. So it must stay in this place too.</source>
        <comment>as in: 4</comment>
        <translation>El {symbols} tampoco puede sacar un Pico en esta fila. Así que también debe quedarse en esta posición.</translation>
    </message>
    <message>
        <source>The code has empty places. These rows try {symbols} in one after the other.</source>
        <comment>as in: 4</comment>
        <translation>El código tiene posiciones vacías. Estas filas prueban el {symbols} en una tras otra.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Esta fila también tiene el {symbols}, así que aquí también saca una pista.</numerusform>
            <numerusform>Esta fila también tiene el {symbols}, así que aquí sacan el mismo número de pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>We counted {length:one|two|three|four}, which is the whole code. So the rest are out: {symbols}.</source>
        <comment>as in: three; 4 and 5</comment>
        <translation>Hemos contado {length:uno|dos|tres|cuatro}, que es todo el código. Así que el resto está fuera: el {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>Falta uno más. Aparte de lo que contamos, solo queda el {symbols}. Así que está dentro.</numerusform>
            <numerusform>Faltan {count:uno|dos|tres|cuatro} más. Aparte de lo que contamos, solo quedan el {symbols}. Así que están dentro.</numerusform>
        </translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that fits every clue.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Si este fuera el código, la fila {row} sacaría {instead}, no {clues}. Haz un intento que encaje con todas las pistas.</translation>
    </message>
    <message>
        <source>Your real marks already break this. Stop pretending, and check them.</source>
        <translation>Tus marcas de verdad ya rompen esto. Deja de imaginar y compruébalas.</translation>
    </message>
    <message>
        <source>Too many emoji!</source>
        <translation>¡Demasiados emojis!</translation>
    </message>
    <message>
        <source>Too many digits!</source>
        <translation>¡Demasiadas cifras!</translation>
    </message>
    <message>
        <source>No place is left for {symbol}!</source>
        <comment>as in: 4</comment>
        <translation>¡No queda sitio para el {symbol}!</translation>
    </message>
    <message>
        <source>Choose its tile.</source>
        <translation>Elige su casilla.</translation>
    </message>
    <message>
        <source>One of these rows has more clues. Both rows have {symbols}, so look at what has changed.</source>
        <comment>as in: 4 and 5</comment>
        <translation>Una de estas filas tiene más pistas. Las dos tienen el {symbols}, así que mira qué ha cambiado.</translation>
    </message>
    <message>
        <source>The other clues hide among {others}. This row has no more clues, so cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Las otras pistas se esconden entre el {others}. No quedan más en esta fila, así que tacha el {symbols}.</translation>
    </message>
    <message>
        <source>This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, press Go again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Este no puede ser el código: la fila {row} daría {instead}, no {clues}. Para jugarlo de todos modos, pulsa Probar otra vez.</translation>
    </message>
    <message>
        <source>Type it.</source>
        <translation>Escríbelo.</translation>
    </message>
    <message>
        <source>The key trick was “{name}”.</source>
        <comment>as in: Swap</comment>
        <translation>El truco clave fue «{name}».</translation>
    </message>
    <message>
        <source>Press Go!</source>
        <translation>¡Pulsa «Probar»!</translation>
    </message>
    <message>
        <source>You can finish it!</source>
        <translation>¡Tú puedes terminarlo!</translation>
    </message>
    <message>
        <source>Type any guess, and press Go.</source>
        <translation>Escribe cualquier intento y pulsa «Probar».</translation>
    </message>
    <message>
        <source>Press “{button}”</source>
        <comment>as in: In</comment>
        <translation>Pulsa «{button}»</translation>
    </message>
    <message>
        <source>Press the lit place</source>
        <translation>Pulsa la posición iluminada</translation>
    </message>
    <message>
        <source>Press the lit {symbols}</source>
        <comment>as in: 4 and 5</comment>
        <translation>Pulsa lo iluminado: el {symbols}</translation>
    </message>
    <message>
        <source>Open!</source>
        <comment>of a safe</comment>
        <translation>¡Abierta!</translation>
    </message>
    <message>
        <source>Open it together</source>
        <translation>Abrámosla juntos</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>¡{count:Una|Dos|Tres} más para el premio!</numerusform>
            <numerusform>¡{count:Una|Dos|Tres} más para el premio!</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark what you find out. Then type the code.</source>
        <translation>Marca lo que descubras. Luego escribe el código.</translation>
    </message>
    <message>
        <source>On to the next safe!</source>
        <translation>¡A por la siguiente caja!</translation>
    </message>
    <message>
        <source>Now you try!</source>
        <translation>¡Ahora tú!</translation>
    </message>
    <message>
        <source>Teamwork!</source>
        <translation>¡Buen equipo!</translation>
    </message>
    <message>
        <source>This is tricky. Ask a grown-up to try one with you.</source>
        <translation>Esto tiene su truco. Pide a un adulto que abra una caja contigo.</translation>
    </message>
    <message>
        <source>For gold, open it without Hint.</source>
        <translation>Para ganar oro, ábrela sin Consejo.</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>¡Buen intento!</translation>
    </message>
    <message>
        <source>Hide Tools</source>
        <translation>Ocultar herramientas</translation>
    </message>
    <message>
        <source>Cross out and circle digits on the board. That is not help.</source>
        <translation>Tacha y rodea cifras en el tablero. No cuenta como ayuda.</translation>
    </message>
    <message>
        <source>What the marks say</source>
        <translation>Lo que dicen las marcas</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>Add their work to</source>
        <translation>Añadir su trabajo a</translation>
    </message>
    <message>
        <source>Export copies everyone to other computers. Import brings their work back.</source>
        <translation>Exportar copia a todos a otros equipos. Importar trae de vuelta su trabajo.</translation>
    </message>
    <message>
        <source>New PIN…</source>
        <translation>Nuevo PIN…</translation>
    </message>
    <message>
        <source>Did not see that {guess} earns {clues}.</source>
        <comment>as in: 147; Pico</comment>
        <translation>No vio que {guess} da {clues}.</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>El primer intento</translation>
    </message>
    <message>
        <source>{guess} could have been the code, and no guess was clearly better.</source>
        <comment>as in: 462</comment>
        <translation>El {guess} podía ser el código, y ningún intento era claramente mejor.</translation>
    </message>
    <message>
        <source>{guess} could tell you nothing new, and {better} could.</source>
        <comment>as in: 462; 057</comment>
        <translation>El {guess} no podía decirte nada nuevo, y el {better} sí.</translation>
    </message>
    <message>
        <source>With {better} you could be sure to win in time. With {guess} you could not.</source>
        <comment>as in: 057; 462</comment>
        <translation>Con el {better} podías ganar a tiempo seguro. Con el {guess}, no.</translation>
    </message>
    <message>
        <source>{better} gave you a better chance to win in time than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>El {better} te daba más opciones de ganar a tiempo que el {guess}.</translation>
    </message>
    <message>
        <source>{better} usually cracks the code sooner than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>El {better} suele descifrar el código antes que el {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>Ya podías tachar el {symbols}, así que el {better} no lo usa.</numerusform>
            <numerusform>Ya podías tachar el {symbols}, así que el {better} no los usa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Ya podías saber que el {symbols} está dentro, así que el {better} lo tiene.</numerusform>
            <numerusform>Ya podías saber que el {symbols} están dentro, así que el {better} los tiene.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Ya podías saber dónde va el {symbols}, así que el {better} lo pone ahí.</numerusform>
            <numerusform>Ya podías saber dónde van el {symbols}, así que el {better} los pone ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could already tell that {symbols} cannot go there. {better} avoids that.</source>
        <comment>as in: 4 and 5; 542</comment>
        <translation>Ya podías saber que ahí no hay sitio para el {symbols}. El {better} lo evita.</translation>
    </message>
    <message>
        <source>Chance to win: {chance} with {guess}, and {best_chance} with {best}.</source>
        <comment>as in: 37.5%; 462; 100%; 057</comment>
        <translation>Opciones de ganar: {chance} con el {guess} y {best_chance} con el {best}.</translation>
    </message>
    <message>
        <source>Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.</source>
        <comment>as in: 2.00; 462; 1.50; 057</comment>
        <translation>Intentos necesarios de media: {guesses} con el {guess} y {best_guesses} con el {best}.</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <comment>as in: Answer Fermi</comment>
        <translation>Responder {clue}</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>O&amp;tra partida</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Put the brackets on a place of the secret</source>
        <translation>Poner los corchetes en una posición del código secreto</translation>
    </message>
    <message>
        <source>Marking Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>&amp;Borrar marcas</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Consejo</translation>
    </message>
    <message>
        <source>&amp;Just a Guess</source>
        <translation>Solo &amp;un intento</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;prender</translation>
    </message>
    <message>
        <source>Read Aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>So&amp;lución</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>Co&amp;mpartir</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>&amp;Copiar este código como reto</translation>
    </message>
    <message>
        <source>&amp;Ways to Play</source>
        <translation>&amp;Formas de jugar</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>&amp;Jugar un reto…</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Personalizado…</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>Pr&amp;ogreso</translation>
    </message>
    <message>
        <source>Pl&amp;ayers…</source>
        <translation>Ju&amp;gadores…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Fichas…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;Show Settings Folder</source>
        <translation>&amp;Mostrar la carpeta de ajustes</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>&amp;Acerca de Bagels</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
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
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Close what is open</source>
        <translation>Cerrar lo que esté abierto</translation>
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
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>menu</comment>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <comment>menu</comment>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>&amp;Partidas sin terminar</translation>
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
        <source>Ani&amp;mations</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Place Values</source>
        <translation>&amp;Valor posicional</translation>
    </message>
    <message>
        <source>&amp;Read Everything Aloud</source>
        <translation>&amp;Leer todo en voz alta</translation>
    </message>
    <message>
        <source>The latest games of {names} could not be saved, and will be lost if you close now.</source>
        <comment>as in: of Ana and Bo</comment>
        <translation>Las últimas partidas de {names} no se han podido guardar y se perderán si cierras ahora.</translation>
    </message>
    <message>
        <source>What else must be true then? Mark it.</source>
        <translation>¿Qué más tiene que ser cierto entonces? Márcalo.</translation>
    </message>
    <message>
        <source>Make one pretend mark.</source>
        <translation>Haz una marca imaginaria.</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Difícil</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Una cifra</numerusform>
            <numerusform>{count:Uno|Dos|Tres|Cuatro|Cinco|Seis} cifras distintas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Un emoji</numerusform>
            <numerusform>{count:Uno|Dos|Tres|Cuatro|Cinco|Seis} emojis distintos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Una cifra</numerusform>
            <numerusform>{count:Uno|Dos|Tres|Cuatro|Cinco|Seis} cifras que pueden repetirse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Un emoji</numerusform>
            <numerusform>{count:Uno|Dos|Tres|Cuatro|Cinco|Seis} emojis que pueden repetirse</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <comment>as in: 2; 462; Fermi Pico</comment>
        <translation>Fila {row}: {guess} da {clues}.</translation>
    </message>
    <message>
        <source>Lit in the secret code: {place}.</source>
        <comment>as in: Second</comment>
        <translation>Resaltado en el código secreto: {place}.</translation>
    </message>
    <message>
        <source>Lit: {symbol}, {place}.</source>
        <comment>as in: Lit: 4, Second.</comment>
        <translation>Resaltado: {symbol}, {place}.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>un Fermi</numerusform>
            <numerusform>{count:uno|dos|tres|cuatro} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>un Pico</numerusform>
            <numerusform>{count:uno|dos|tres|cuatro} Picos</numerusform>
        </translation>
    </message>
    <message>
        <source>Only Ones Left</source>
        <comment>the name of a trick</comment>
        <translation>Lo que queda</translation>
    </message>
    <message>
        <source>All Used Up</source>
        <comment>the name of a trick</comment>
        <translation>Todo gastado</translation>
    </message>
    <message>
        <source>Stay or Move</source>
        <comment>the name of a trick</comment>
        <translation>Quedarse o moverse</translation>
    </message>
    <message>
        <source>Last Place</source>
        <comment>the name of a trick</comment>
        <translation>Último hueco</translation>
    </message>
    <message>
        <source>No Room</source>
        <comment>the name of a trick</comment>
        <translation>Sin sitio</translation>
    </message>
    <message>
        <source>Same Spot</source>
        <comment>the name of a trick</comment>
        <translation>Mismo sitio</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>the name of a trick</comment>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Count Up</source>
        <comment>the name of a trick</comment>
        <translation>Sumar pistas</translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Encuentra {length:uno|dos|tres|cuatro} cifras distintas, en un intento.</numerusform>
            <numerusform>Encuentra {length:uno|dos|tres|cuatro} cifras distintas, en {count:uno|dos|tres|cuatro|cinco|seis|siete|ocho} intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Encuentra {length:uno|dos|tres|cuatro} emojis distintos, en un intento.</numerusform>
            <numerusform>Encuentra {length:uno|dos|tres|cuatro} emojis distintos, en {count:uno|dos|tres|cuatro|cinco|seis|siete|ocho} intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progreso en</translation>
    </message>
    <message>
        <source>Reset this tally</source>
        <translation>Restablecer este marcador</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Practicarlo</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Esta fila tiene una pista para su única casilla.</numerusform>
            <numerusform>Esta fila tiene {count:uno|dos|tres|cuatro} pistas, una por casilla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>El {symbols} está en el código, así que la única pista de esta fila ya es suya.</numerusform>
            <numerusform>El {symbols} están en el código, así que las {count:uno|dos|tres|cuatro} pistas de esta fila ya son suyas.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} would have to move. But the other places are taken, by {others}.</source>
        <comment>as in: 4; 2 and 3</comment>
        <translation>Para sacar un Pico, el {symbols} tendría que moverse. Pero las demás posiciones están ocupadas por el {others}.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Entre el {symbols}, uno está en el código, y ya en su posición.</numerusform>
            <numerusform>Entre el {symbols}, {count:uno|dos|tres|cuatro} están en el código, y ya en su posición.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Entre el {symbols}, uno está en el código, pero en otra posición.</numerusform>
            <numerusform>Entre el {symbols}, {count:uno|dos|tres|cuatro} están en el código, pero en otras posiciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Entre el {symbols}, uno está en el código.</numerusform>
            <numerusform>Entre el {symbols}, {count:uno|dos|tres|cuatro} están en el código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Solo uno de ellos está ya en su posición.</numerusform>
            <numerusform>Solo {count:uno|dos|tres|cuatro} de ellos están ya en su posición.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Solo este código encaja con todas las pistas.</numerusform>
            <numerusform>Solo estos {count:uno|dos|tres|cuatro|cinco|seis} códigos encajan con todas las pistas. Uno de ellos es el secreto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} está en el código, en la misma posición. Eso da un Fermi.</numerusform>
            <numerusform>El {symbols} están en el código, en las mismas posiciones. Cada uno da un Fermi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} está en el código, pero en otra posición. Eso da un Pico.</numerusform>
            <numerusform>El {symbols} están en el código, pero en otras posiciones. Cada uno da un Pico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>El {symbols} no está en el código, así que no da nada.</numerusform>
            <numerusform>El {symbols} no están en el código, así que no dan nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in this row is in the code. That is called Bagels.</source>
        <translation>Nada de esta fila está en el código. Eso se llama Bagels.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <comment>as in: 462; 2</comment>
        <translation>Ya probaste {guess} en la fila {row}. Escribe otro intento.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <comment>as in: 4</comment>
        <translation>Con estas reglas, ningún código ni intento empieza por {symbol}.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. This is a new game.</source>
        <comment>as in: 462</comment>
        <translation>Abandonaste la partida anterior. Su código era {code}. Esta es una partida nueva.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. Back to solo play.</source>
        <comment>as in: 462</comment>
        <translation>Abandonaste la partida anterior. Su código era {code}. De vuelta al juego individual.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count:one|two|three|four|five|six}.</source>
        <translation>Esa respuesta es imposible: con solo diez símbolos, el intento y tu código comparten al menos {count:uno|dos|tres|cuatro|cinco|seis}.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>{guess} es demasiado largo: con estas reglas, un código tiene %n posición.</numerusform>
            <numerusform>{guess} es demasiado largo: con estas reglas, un código tiene %n posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <comment>as in: 462</comment>
        <translation>{guess} usa un símbolo dos veces, y estas reglas no permiten repeticiones.</translation>
    </message>
    <message>
        <source>would earn more clues than these</source>
        <comment>under a row</comment>
        <translation>daría más pistas que estas</translation>
    </message>
    <message>
        <source>cannot earn these clues</source>
        <comment>under a row</comment>
        <translation>no puede sacar estas pistas</translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>Has ganado una estrella.</numerusform>
            <numerusform>Has ganado {count:uno|dos|tres} estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Ganaste con el código del día {day}. Esa partida no está en el historial.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Perdiste con el código del día {day}. Esa partida no está en el historial.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Copiado: {challenge}. Envíaselo a alguien para que lo pegue en Bagels.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <comment>as in: 2</comment>
        <translation>Ese código de reto está incompleto. Caracteres que faltan: {count}.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <comment>as in: 200</comment>
        <translation>Ese texto supera los {limit} caracteres. Pega solo el código del reto.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <comment>as in: a path</comment>
        <translation>Tu perfil se guarda en {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <comment>as in: 200</comment>
        <translation>El entrenador no está disponible con estas reglas: admiten más de {limit} códigos, demasiados para examinarlos.</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Bagels no puede guardar en {folder}: {cause}. Puedes seguir jugando; todo se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <comment>as in: a path</comment>
        <translation>El historial estaba dañado, así que empieza uno nuevo. Tu marcador está a salvo. El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <comment>as in: a path</comment>
        <translation>Una versión más reciente de Bagels escribió {path}, así que se deja como está. Tu marcador se sigue guardando.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>El historial de {path} no se puede usar ahora: {cause}. Tu marcador se sigue guardando y tus partidas se añadirán más tarde.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Ya hay alguien que se llama {name}.</translation>
    </message>
    <message>
        <source>The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that player, or save the file again as UTF-8.</source>
        <comment>as in: a path</comment>
        <translation>El nombre de {path} no se puede leer porque el archivo no está guardado como UTF-8. Cambia el nombre de ese jugador o guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>{name} has been added as a new player.</source>
        <comment>as in: Ana</comment>
        <translation>Se ha añadido a {name} a los jugadores.</translation>
    </message>
    <message>
        <source>There can be at most {limit} players. Remove one first.</source>
        <comment>as in: 200</comment>
        <translation>Puede haber {limit} jugadores como máximo. Quita uno primero.</translation>
    </message>
    <message>
        <source>The players could not be changed: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>No se han podido cambiar los jugadores: {cause}.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <comment>as in: a path</comment>
        <translation>Guardado como {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>No se pudo escribir {path}: {cause}. Elige otro lugar.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <comment>as in: a path</comment>
        <translation>Algo salió mal, pero tu perfil está a salvo. Los detalles están en {path}</translation>
    </message>
    <message>
        <source>What If</source>
        <comment>the name of a trick</comment>
        <translation>Y si</translation>
    </message>
    <message>
        <source>The Clues</source>
        <translation>Las pistas</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No exactamente</translation>
    </message>
    <message>
        <source>Give every clue, then press Go.</source>
        <translation>Da todas las pistas y pulsa Probar.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as the player chosen</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renombrar a un jugador</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos los jugadores</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>No se puede leer este perfil</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>Estrella</numerusform>
            <numerusform>Estrellas</numerusform>
        </translation>
    </message>
</context>
</TS>
