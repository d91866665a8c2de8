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
        <source>New Game</source>
        <translation>Otra partida</translation>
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
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>First a nudge, then the reasoning, then a guess.</source>
        <translation>Primero un empujón, luego el razonamiento y después un intento.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>A grid for your own marks. Marking it yourself is not help.</source>
        <translation>Una cuadrícula para tus marcas. Lo que marques tú no cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>List Codes</source>
        <translation>Ver códigos</translation>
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
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Use This Length</source>
        <translation>Usar esta longitud</translation>
    </message>
    <message>
        <source>Allow Repeats</source>
        <translation>Permitir repeticiones</translation>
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
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Review Last Game</source>
        <translation>Analizar la anterior</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>Cerrar análisis</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Repetir desde aquí</translation>
    </message>
    <message>
        <source>Play on from just before this row, with a fresh code that fits the same clues</source>
        <translation>Sigue desde justo antes de esta fila, con un código nuevo que encaja con las mismas pistas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>Copia el resultado para pegarlo en un mensaje</translation>
    </message>
    <message>
        <source>Copy This Code as a Challenge</source>
        <translation>Copiar este código como reto</translation>
    </message>
    <message>
        <source>Today&apos;s Daily</source>
        <translation>Código de hoy</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>Ir a otra parte</translation>
    </message>
    <message>
        <source>Ways to Play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>Play a Challenge…</source>
        <translation>Jugar un reto…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historial…</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <translation>Estadísticas…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Fichas…</translation>
    </message>
    <message>
        <source>Show Settings Folder</source>
        <translation>Mostrar la carpeta de ajustes</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Acerca de Bagels</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La ventana</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Tamaño real</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Leave full screen, or close the notebook</source>
        <translation>Salir de la pantalla completa o cerrar el cuaderno</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizado…</translation>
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
        <source>Choose a digit of an earlier row to cross it out or circle it.</source>
        <translation>Elige una cifra de una fila anterior para tacharla o rodearla.</translation>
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
        <source>Tab moves between the board, the notebook and the buttons. In the notebook, the arrows move and Space marks.</source>
        <translation>Tab pasa por el tablero, el cuaderno y los botones. En el cuaderno, las flechas mueven y Espacio marca.</translation>
    </message>
    <message>
        <source>{command}: {keys}</source>
        <translation>{command}: {keys}</translation>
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
        <source>Note a digit: ruled out, in the code, unmarked (or right-click or hold it)</source>
        <translation>Marcar una cifra: descartada, en el código, sin marca (también con clic derecho o pulsación larga)</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <translation>Responder {clue}</translation>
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
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Mode and rules</source>
        <translation>Forma de jugar y reglas</translation>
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
        <source>Help or retries</source>
        <translation>Ayuda o fallos</translation>
    </message>
    <message>
        <source>Computer found</source>
        <translation>Del ordenador</translation>
    </message>
    <message>
        <source>Helped wins</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by number of guesses</source>
        <translation>Victorias del ordenador por número de intentos</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n victoria en el intento {number}.</numerusform>
            <numerusform>%n victorias en el intento {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sound guess keeps the best chance of winning and ignores no known fact, so luck does not move this figure.</source>
        <translation>Un intento sensato conserva la mejor probabilidad de ganar y no ignora nada ya sabido, así que la suerte no mueve esta cifra.</translation>
    </message>
    <message>
        <source>Sound guesses: being worked out…</source>
        <translation>Intentos sensatos: calculando…</translation>
    </message>
    <message>
        <source>Sound guesses: finish a Classic game without help to see this.</source>
        <translation>Intentos sensatos: termina una partida clásica sin ayuda para verlo.</translation>
    </message>
    <message numerus="yes">
        <source>Sound guesses: {share} in your last %n unhelped Classic game(s).</source>
        <translation>
            <numerusform>Intentos sensatos: {share} en tu última partida clásica sin ayuda.</numerusform>
            <numerusform>Intentos sensatos: {share} en tus últimas %n partidas clásicas sin ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the games before those, {share}.</source>
        <translation>En las partidas anteriores, {share}.</translation>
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
        <source>retried</source>
        <translation>tras un fallo</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Restablecer…</translation>
    </message>
    <message>
        <source>Reset the statistics of “{name}”? A backup is kept in the settings folder. The games stay in the history, which has its own Clear button.</source>
        <translation>¿Restablecer las estadísticas de «{name}»? Se guarda una copia en la carpeta de ajustes. Las partidas siguen en el historial, que tiene su propio botón Vaciar.</translation>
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
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>El ordenador necesitó {mean} intentos de media para ganar.</translation>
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
        <source>Helped</source>
        <comment>puzzles solved with help or retries</comment>
        <translation>Con ayuda</translation>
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
        <source>It changes no tally.</source>
        <translation>No cuenta.</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Esta respuesta está en duda.</translation>
    </message>
    <message>
        <source>A first guess that wins is pure luck: one chance in {before}.</source>
        <translation>Acertar al primer intento es pura suerte: una posibilidad entre {before}.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: a sure win slipped away with {guess}.</source>
        <translation>La fila {row} fue decisiva: con {guess} se escapó una victoria segura.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: {guess} cost the most chance of winning.</source>
        <translation>La fila {row} fue decisiva: {guess} fue lo que más probabilidad de ganar costó.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: {guess} ignored what the clues had shown.</source>
        <translation>La fila {row} fue decisiva: {guess} ignoró lo que las pistas habían mostrado.</translation>
    </message>
    <message>
        <source>Well reasoned: every guess kept the best chance, and ignored no known fact.</source>
        <translation>Bien razonado: cada intento conservó la mejor probabilidad y no ignoró nada ya sabido.</translation>
    </message>
    <message>
        <source>Row {row} was the turning point: it cut {before} codes to {after}.</source>
        <translation>La fila {row} fue decisiva: redujo los códigos de {before} a {after}.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Paso {number} de {count}</translation>
    </message>
    <message>
        <source>Known so far: {facts}</source>
        <translation>Lo que ya se sabe: {facts}</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Fila {number}: {text}</translation>
    </message>
    <message>
        <source>Before row {row}, this could be known: {facts}</source>
        <translation>Antes de la fila {row} se podía saber esto: {facts}</translation>
    </message>
    <message>
        <source>Row {row} had only ruled out some places.</source>
        <translation>La fila {row} solo había descartado algunas posiciones.</translation>
    </message>
    <message>
        <source>Row {row} had settled nothing new.</source>
        <translation>La fila {row} no había aclarado nada nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>In {guess}, {symbols} could tell nothing new: it was/they were already out.</source>
        <translation>
            <numerusform>En {guess}, el {symbols} no podía revelar nada nuevo: ya estaba descartado.</numerusform>
            <numerusform>En {guess}, el {symbols} no podían revelar nada nuevo: ya estaban descartados.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} ignored what was known: {facts}</source>
        <translation>{guess} ignoró lo que ya se sabía: {facts}</translation>
    </message>
    <message numerus="yes">
        <source>{guess} did not fit row(s) {rows}, but it was a good test.</source>
        <translation>
            <numerusform>{guess} no encajaba con la fila {rows}, pero fue una buena prueba.</numerusform>
            <numerusform>{guess} no encajaba con las filas {rows}, pero fue una buena prueba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{guess} was sure to miss: it did not fit row(s) {rows}.</source>
        <translation>
            <numerusform>{guess} tenía que fallar: no encajaba con la fila {rows}.</numerusform>
            <numerusform>{guess} tenía que fallar: no encajaba con las filas {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{best} was better: a {best_chance} chance of winning, against {chance}.</source>
        <translation>{best} era mejor: {best_chance} de probabilidad de ganar, frente a {chance}.</translation>
    </message>
    <message>
        <source>{best} would have told more than {guess}.</source>
        <translation>{best} habría revelado más que {guess}.</translation>
    </message>
    <message>
        <source>{guess} ruled out no code.</source>
        <translation>{guess} no descartó ningún código.</translation>
    </message>
    <message>
        <source>With a lucky clue, {guess} cut {before} codes to {after}.</source>
        <translation>Con una pista afortunada, {guess} redujo los códigos de {before} a {after}.</translation>
    </message>
    <message>
        <source>With an unlucky clue, {guess} cut {before} codes to {after}.</source>
        <translation>Con una pista poco afortunada, {guess} redujo los códigos de {before} a {after}.</translation>
    </message>
    <message>
        <source>{guess} cut {before} codes to {after}.</source>
        <translation>{guess} redujo los códigos de {before} a {after}.</translation>
    </message>
    <message>
        <source>Try {guess}</source>
        <translation>Prueba {guess}</translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <translation>
            <numerusform>Mira la fila {rows}</numerusform>
            <numerusform>Mira las filas {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Hint again to see.</source>
        <translation>Pulsa Consejo otra vez para verlo.</translation>
    </message>
    <message>
        <source>Press Hint again for a guess.</source>
        <translation>Pulsa Consejo otra vez para ver un intento.</translation>
    </message>
    <message>
        <source>This mark is wrong: {mark}</source>
        <translation>Esta marca está mal: {mark}</translation>
    </message>
    <message>
        <source>The clues support every mark that you have made.</source>
        <translation>Las pistas respaldan todas tus marcas.</translation>
    </message>
    <message>
        <source>There is nothing to check yet. Choose a box in the notebook to mark it.</source>
        <translation>Aún no hay nada que revisar. Elige una casilla del cuaderno para marcarla.</translation>
    </message>
    <message>
        <source>Every mark that follows from the clues is filled in. Choose one to see why.</source>
        <translation>Ya están todas las marcas que se deducen de las pistas. Elige una para ver por qué.</translation>
    </message>
    <message>
        <source>The clues settle nothing yet.</source>
        <translation>Las pistas aún no aclaran nada.</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) fit(s) the clues: {codes}.</source>
        <translation>
            <numerusform>Solo un código encaja con las pistas: {codes}.</numerusform>
            <numerusform>{count} códigos encajan con las pistas: {codes}.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than {count} codes still fit. They can be listed once fewer are left.</source>
        <translation>Aún encajan más de {count} códigos. Se podrán ver cuando queden menos.</translation>
    </message>
    <message>
        <source>One of your notes goes against the clues. Can you find it?</source>
        <translation>Una de tus marcas va contra las pistas. ¿La encuentras?</translation>
    </message>
    <message>
        <source>The row that you are typing goes against the clues. Can you see how?</source>
        <translation>La fila que estás escribiendo va contra las pistas. ¿Ves por qué?</translation>
    </message>
    <message>
        <source>Your last guess went against the clues. Can you see how?</source>
        <translation>Tu último intento iba contra las pistas. ¿Ves por qué?</translation>
    </message>
    <message>
        <source>Think about these rows together. What can you work out?</source>
        <translation>Piensa en estas filas juntas. ¿Qué puedes deducir?</translation>
    </message>
    <message>
        <source>Put this clue together with what you already know. What can you work out?</source>
        <translation>Junta esta pista con lo que ya sabes. ¿Qué puedes deducir?</translation>
    </message>
    <message>
        <source>What does this clue tell you?</source>
        <translation>¿Qué te dice esta pista?</translation>
    </message>
    <message>
        <source>You have marked: {mark} But the clues do not show that yet.</source>
        <translation>Has marcado: {mark} Pero las pistas aún no lo muestran.</translation>
    </message>
    <message>
        <source>Only one code is left, so this is sure to win.</source>
        <translation>Solo queda un código, así que con este ganas seguro.</translation>
    </message>
    <message>
        <source>It could be the code.</source>
        <translation>Podría ser el código.</translation>
    </message>
    <message>
        <source>It cannot be the code, but it wins more often than any guess that can.</source>
        <translation>No puede ser el código, pero gana más veces que cualquiera que sí pueda.</translation>
    </message>
    <message>
        <source>It cannot be the code, but on average it wins sooner than any guess that can.</source>
        <translation>No puede ser el código, pero de media gana antes que cualquiera que sí pueda.</translation>
    </message>
    <message>
        <source>It cannot be the code, but it is a better test than any guess that can.</source>
        <translation>No puede ser el código, pero revela más que cualquiera que sí pueda.</translation>
    </message>
    <message>
        <source>{possible} codes are left, and this guess will cut them to {worst} or fewer.</source>
        <translation>Quedan {possible} códigos, y este intento los dejará en {worst} como mucho.</translation>
    </message>
    <message>
        <source>With best play you are sure to win.</source>
        <translation>Jugando lo mejor posible ganas seguro.</translation>
    </message>
    <message>
        <source>The chance of winning is {chance}.</source>
        <translation>La probabilidad de ganar es {chance}.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>Ningún código encaja con la fila {rows}. Elígela y corrígela o quítala.</numerusform>
            <numerusform>Ningún código encaja con las filas {rows}. Elige una fila y corrígela o quítala.</numerusform>
        </translation>
    </message>
    <message>
        <source>The code is {code}: no other fits the clues.</source>
        <translation>El código es {code}: ningún otro encaja con las pistas.</translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>No caben más filas. Elige una para corregirla o quitarla.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}, which leaves {worst} at worst.</source>
        <translation>El mejor intento ahora es {guess}, que deja {worst} en el peor caso.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} cracked it: one of {before} code(s) left.</source>
        <translation>
            <numerusform>{guess} acertó: el único código que quedaba.</numerusform>
            <numerusform>{guess} acertó: uno de los {before} códigos que quedaban.</numerusform>
        </translation>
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
        <source>Past Dailies…</source>
        <translation>Códigos de días pasados…</translation>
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
        <source>Hard</source>
        <comment>grade of a puzzle</comment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>A Friend Leads</source>
        <translation>Dirige otra persona</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Send a Code</source>
        <translation>Enviar código</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>Proponer un reto</translation>
    </message>
    <message>
        <source>You Lead, the Computer Guesses</source>
        <translation>Tú diriges, el ordenador adivina</translation>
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
        <source>That was already in the row, so it has been taken out. Nothing may be used twice.</source>
        <translation>Eso ya estaba en la fila, así que se ha quitado. No se puede repetir nada.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <translation>Ya probaste {guess} en la fila {row}. Escribe otro intento.</translation>
    </message>
    <message>
        <source>This cannot be the code: {guess} in row {row} would not have earned {clues}. It may still be a good test: press Go again to play it.</source>
        <translation>Este no puede ser el código: {guess} en la fila {row} no habría dado {clues}. Aun así puede ser una buena prueba: pulsa Probar otra vez para jugarlo.</translation>
    </message>
    <message>
        <source>In Strict, a guess must fit every clue. If this were the code, {guess} in row {row} would not have earned {clues}. No turn is used.</source>
        <translation>En Estricto, un intento debe encajar con todas las pistas. Si este fuera el código, {guess} en la fila {row} no habría dado {clues}. No gastas ningún intento.</translation>
    </message>
    <message>
        <source>Not quite. If this were the code, {guess} in row {row} would not have earned {clues}. Try again.</source>
        <translation>No es ese. Si este fuera el código, {guess} en la fila {row} no habría dado {clues}. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <translation>Con estas reglas, ningún código ni intento empieza por {symbol}.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}.</source>
        <translation>Abandonaste la partida anterior. Su código era {code}.</translation>
    </message>
    <message>
        <source>This is a new game.</source>
        <translation>Esta es una partida nueva.</translation>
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
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <translation>
            <numerusform>{guess} es demasiado largo: con estas reglas, un código tiene %n posición.</numerusform>
            <numerusform>{guess} es demasiado largo: con estas reglas, un código tiene %n posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <translation>{guess} usa un símbolo dos veces, y estas reglas no permiten repeticiones.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <translation>Ganaste con el código del día {day}. Esa partida no está en el historial.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <translation>Perdiste con el código del día {day}. Esa partida no está en el historial.</translation>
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
        <translation>Tu perfil se guarda en {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <translation>El entrenador no está disponible con estas reglas: admiten más de {limit} códigos, demasiados para examinarlos.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>A PDF to print: six fresh puzzles to a page, with the answers on pages of their own.</source>
        <translation>Un PDF para imprimir: seis acertijos nuevos por página, con las soluciones en páginas aparte.</translation>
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
        <source>Pages of puzzles</source>
        <translation>Páginas de acertijos</translation>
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
        <source>Making up the puzzles…</source>
        <translation>Creando los acertijos…</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <translation>No se pudo escribir {path}: {cause}. Elige otro lugar.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Guardado como {path}</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <translation>Fila {row}: {guess} da {clues}.</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>diez</translation>
    </message>
    <message>
        <source>eleven</source>
        <translation>once</translation>
    </message>
    <message>
        <source>twelve</source>
        <translation>doce</translation>
    </message>
    <message>
        <source>thirteen</source>
        <translation>trece</translation>
    </message>
    <message>
        <source>fourteen</source>
        <translation>catorce</translation>
    </message>
    <message>
        <source>fifteen</source>
        <translation>quince</translation>
    </message>
    <message>
        <source>sixteen</source>
        <translation>dieciséis</translation>
    </message>
    <message>
        <source>seventeen</source>
        <translation>diecisiete</translation>
    </message>
    <message>
        <source>eighteen</source>
        <translation>dieciocho</translation>
    </message>
    <message>
        <source>nineteen</source>
        <translation>diecinueve</translation>
    </message>
    <message>
        <source>twenty</source>
        <translation>veinte</translation>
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
        <source>en_GB</source>
        <comment>the locale whose rules join a list, as in: 1, 2 and 3</comment>
        <translation>es_ES</translation>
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
        <source>Try the same puzzle: {challenge}</source>
        <translation>Prueba el mismo acertijo: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <translation>Prueba el mismo código: {challenge}</translation>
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
        <source>marked by the coach</source>
        <translation>marca del entrenador</translation>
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
    <message numerus="yes">
        <source>{count} guess(es) left.</source>
        <translation>
            <numerusform>Queda un intento.</numerusform>
            <numerusform>Quedan {count} intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>El intento del entrenador está en la fila.</translation>
    </message>
    <message>
        <source>The notebook is open. Tab leads to it; arrows move, and Space marks.</source>
        <translation>El cuaderno está abierto. Tab lleva a él; las flechas mueven y Espacio marca.</translation>
    </message>
    <message>
        <source>The notebook is closed.</source>
        <translation>El cuaderno está cerrado.</translation>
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
        <source>Answer row {row} again</source>
        <translation>Corrige la fila {row}</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <translation>¿Es {guess}?</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>Resuelve cualquier partida</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <translation>
            <numerusform>Queda un código</numerusform>
            <numerusform>Quedan {count} códigos</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>I found it in {count}</source>
        <translation>
            <numerusform>Lo encontré a la primera</numerusform>
            <numerusform>Lo encontré en {count} intentos</numerusform>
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
    <message numerus="yes">
        <source>You have solved %n puzzle(s) like this.</source>
        <translation>
            <numerusform>Has resuelto %n acertijo como este.</numerusform>
            <numerusform>Has resuelto %n acertijos como este.</numerusform>
        </translation>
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
        <source>Find the secret code: {kind}.</source>
        <translation>Encuentra el código secreto: {kind}.</translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>Creando un acertijo.</translation>
    </message>
    <message>
        <source>Type a guess of {kind}, give the clues that it earned, then press Go.</source>
        <translation>Escribe un intento ({kind}), da las pistas que obtuvo y pulsa Probar.</translation>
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
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <translation>Este es el código del {day}. Una partida atrasada no cambia tu racha diaria.</translation>
    </message>
    <message>
        <source>Type {kind}, then press Go to copy the challenge.</source>
        <translation>Escribe {kind} y pulsa Probar para copiar el reto.</translation>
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
        <source>No luck is needed: the clues are enough.</source>
        <translation>No hace falta suerte: bastan las pistas.</translation>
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
        <source>The code may start with 0.</source>
        <translation>El código puede empezar por 0.</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>Esta partida cuenta como jugada con ayuda.</translation>
    </message>
    <message>
        <source>This is practice with a fresh code. It changes no tally.</source>
        <translation>Es una práctica con un código nuevo. No cuenta en el marcador.</translation>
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
        <source>Today&apos;s daily is still to play.</source>
        <translation>Aún queda por jugar el código de hoy.</translation>
    </message>
    <message>
        <source>It took more than one try, so it counts as helped.</source>
        <translation>Hizo falta más de un intento, así que cuenta como resuelto con ayuda.</translation>
    </message>
    <message>
        <source>A helped win leaves your streak as it was.</source>
        <translation>Una victoria con ayuda no cambia tu racha.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cuenta como derrota.</translation>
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
        <translation>Volver al juego individual. No cuesta nada.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>Empezar la siguiente partida. No cuesta nada.</translation>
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
        <source>The order of the clues gives no place away.</source>
        <translation>El orden de las pistas no revela ninguna posición.</translation>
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
        <source>Your record is older than the one that Bagels last saved here. The newer one is kept as {path}. To use that, close Bagels and rename it to bagels.ini.</source>
        <translation>Tu perfil es anterior al último que Bagels guardó aquí. El más reciente se conserva como {path}. Para usarlo, cierra Bagels y cámbiale el nombre a bagels.ini.</translation>
    </message>
    <message>
        <source>Your record was changed both here and elsewhere, and only one version can be used. The other is kept as {path}</source>
        <translation>Tu perfil se cambió aquí y en otro lugar, y solo se puede usar una versión. La otra se conserva como {path}</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <translation>Bagels no puede guardar en {folder}: {cause}. Puedes seguir jugando; todo se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <translation>El historial estaba dañado, así que empieza uno nuevo. Tu marcador está a salvo. El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <translation>Una versión más reciente de Bagels escribió {path}, así que se deja como está. Tu marcador se sigue guardando.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <translation>El historial de {path} no se puede usar ahora: {cause}. Tu marcador se sigue guardando y tus partidas se añadirán más tarde.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Algo salió mal, pero tu perfil está a salvo. No se pudo escribir un registro.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <translation>Algo salió mal, pero tu perfil está a salvo. Los detalles están en {path}</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Forma de jugar</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Todas las formas de jugar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>Games, newest first</source>
        <translation>Partidas, de la más reciente a la más antigua</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Vaciar…</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Ninguna partida coincide.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>Las partidas aparecen aquí al terminar.</translation>
    </message>
    <message>
        <source>Delete every game from the history? This cannot be undone. Your tallies stay as they are.</source>
        <translation>¿Borrar todas las partidas del historial? No se puede deshacer. Tu marcador no cambia.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Borrar todas</translation>
    </message>
    <message>
        <source>The history could not be cleared.</source>
        <translation>No se pudo vaciar el historial.</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>Códigos de días pasados</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A tick is a day won, and a cross a day lost. Any other day can still be played, and leaves your streak as it is.</source>
        <translation>Una señal de visto indica un día ganado, y una cruz, uno perdido. Cualquier otro día aún se puede jugar, y no cambia tu racha.</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return plays it.</source>
        <translation>Calendario. Las flechas eligen un día e Intro lo juega.</translation>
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
        <source>{day}: today, still to finish.</source>
        <translation>{day}: hoy, aún pendiente.</translation>
    </message>
    <message>
        <source>{day}: missed.</source>
        <translation>{day}: sin jugar.</translation>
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
        <source>Play</source>
        <comment>menu</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Unfinished Games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Assist (marks games as helped)</source>
        <translation>Asistente (cuenta como ayuda)</translation>
    </message>
    <message>
        <source>Ask Before Giving Up</source>
        <translation>Preguntar antes de abandonar</translation>
    </message>
    <message>
        <source>Place Values</source>
        <translation>Valor posicional</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>¿Está?</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Códigos que quedan</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>the code never starts with {symbols}</source>
        <translation>el código nunca empieza por {symbols}</translation>
    </message>
    <message>
        <source>there is no room for more</source>
        <translation>no caben más</translation>
    </message>
    <message>
        <source>nothing else is left to fill the code</source>
        <translation>no queda nada más para completar el código</translation>
    </message>
    <message>
        <source>nothing else can be {where}</source>
        <translation>nada más puede estar {where}</translation>
    </message>
    <message>
        <source>{symbols} has only one place left</source>
        <translation>solo queda una posición para el {symbols}</translation>
    </message>
    <message>
        <source>{symbols} has no place left</source>
        <translation>no queda ninguna posición para el {symbols}</translation>
    </message>
    <message>
        <source>the Bagel shows that there is no other copy</source>
        <translation>el Bagel indica que no aparece más veces</translation>
    </message>
    <message>
        <source>nothing can be {where}</source>
        <translation>nada puede estar {where}</translation>
    </message>
    <message>
        <source>every place must be filled</source>
        <translation>hay que llenar todas las posiciones</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn(s) {clue} in {guess}</source>
        <translation>
            <numerusform>el {symbols} da {clue} en {guess}</numerusform>
            <numerusform>el {symbols} dan {clue} cada uno en {guess}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only {symbols} can earn {clue} in {guess}</source>
        <translation>
            <numerusform>solo el {symbols} puede dar {clue} en {guess}</numerusform>
            <numerusform>solo el {symbols} pueden dar {clue} en {guess}</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing can earn {clue} in {guess}</source>
        <translation>nada puede dar {clue} en {guess}</translation>
    </message>
    <message>
        <source>a Fermi</source>
        <translation>un Fermi</translation>
    </message>
    <message>
        <source>a Pico</source>
        <translation>un Pico</translation>
    </message>
    <message>
        <source>a clue</source>
        <translation>una pista</translation>
    </message>
    <message>
        <source>{guess} earned {clues}</source>
        <translation>{guess} dio {clues}</translation>
    </message>
    <message>
        <source>{guess} earned no {clue}</source>
        <translation>{guess} no dio ningún {clue}</translation>
    </message>
    <message>
        <source>{guess} earned only {clues}</source>
        <translation>{guess} solo dio {clues}</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned {clues} in {guess}</source>
        <translation>
            <numerusform>el {symbols} dio {clues} en {guess}</numerusform>
            <numerusform>el {symbols} dieron {clues} cada uno en {guess}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Fermi(s) must come from {symbols}</source>
        <translation>
            <numerusform>el Fermi tiene que venir del {symbols}</numerusform>
            <numerusform>los Fermis tienen que venir del {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Pico(s) must come from {symbols}</source>
        <translation>
            <numerusform>el Pico tiene que venir del {symbols}</numerusform>
            <numerusform>los Picos tienen que venir del {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the clue(s) must come from {symbols}</source>
        <translation>
            <numerusform>la pista tiene que venir del {symbols}</numerusform>
            <numerusform>las pistas tienen que venir del {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the Fermi(s) cannot come from {symbols}</source>
        <translation>
            <numerusform>el Fermi no puede venir del {symbols}</numerusform>
            <numerusform>los Fermis no pueden venir del {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} would (each) earn a Pico in any other place</source>
        <translation>
            <numerusform>en otra posición, el {symbols} habría dado un Pico</numerusform>
            <numerusform>en otras posiciones, el {symbols} habrían dado Picos</numerusform>
        </translation>
    </message>
    <message>
        <source>ones,tens,hundreds,thousands,ten thousands,hundred thousands,millions,ten millions</source>
        <translation>las unidades,las decenas,las centenas,las unidades de millar,las decenas de millar,las centenas de millar,las unidades de millón,las decenas de millón</translation>
    </message>
    <message>
        <source>in the {values} place</source>
        <translation>en {values}</translation>
    </message>
    <message>
        <source>first,second,third,fourth,fifth,sixth,seventh,eighth</source>
        <comment>for: {ordinals}</comment>
        <translation>primera,segunda,tercera,cuarta,quinta,sexta,séptima,octava</translation>
    </message>
    <message>
        <source>{ordinals}</source>
        <comment>where a symbol is, as in: 4 is first</comment>
        <translation>en {ordinals} posición</translation>
    </message>
    <message>
        <source>{symbols} is {where}</source>
        <translation>el {symbols} está {where}</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are in the code</source>
        <translation>
            <numerusform>el {symbols} está en el código</numerusform>
            <numerusform>el {symbols} están en el código</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are out</source>
        <translation>
            <numerusform>el {symbols} no está en el código</numerusform>
            <numerusform>el {symbols} no están en el código</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} is/are not {where}</source>
        <translation>
            <numerusform>el {symbols} no está {where}</numerusform>
            <numerusform>el {symbols} no están {where}</numerusform>
        </translation>
    </message>
    <message>
        <source>{clauses}, and {clause}</source>
        <translation>{clauses}, y {clause}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <comment>after a not, as in: 4 is not first or second</comment>
        <translation>{others} ni {last}</translation>
    </message>
    <message>
        <source>{reason}, so {facts}.</source>
        <translation>{reason}, así que {facts}.</translation>
    </message>
    <message>
        <source>We know that {facts}.</source>
        <translation>Sabemos que {facts}.</translation>
    </message>
    <message>
        <source>Suppose {facts}.</source>
        <translation>Supongamos que {facts}.</translation>
    </message>
    <message>
        <source>Then {facts}, because {reason}.</source>
        <translation>Entonces {facts}, porque {reason}.</translation>
    </message>
    <message>
        <source>Then {result}, but {objection}.</source>
        <translation>Entonces {result}, pero {objection}.</translation>
    </message>
    <message>
        <source>That cannot be, so {facts}.</source>
        <translation>Eso no puede ser, así que {facts}.</translation>
    </message>
    <message numerus="yes">
        <source>Try the codes one by one: only {codes} fit(s) the clues of {guesses}.</source>
        <translation>
            <numerusform>Prueba los códigos uno a uno: solo {codes} encaja con las pistas de {guesses}.</numerusform>
            <numerusform>Prueba los códigos uno a uno: solo {codes} encajan con las pistas de {guesses}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the codes one by one: {count} of them fit the clues of {guesses}.</source>
        <translation>Prueba los códigos uno a uno: {count} encajan con las pistas de {guesses}.</translation>
    </message>
    <message numerus="yes">
        <source>In each of them, {facts}.</source>
        <translation>
            <numerusform>Así que {facts}.</numerusform>
            <numerusform>En todos ellos, {facts}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code has {count} place(s)</source>
        <translation>
            <numerusform>el código tiene una posición</numerusform>
            <numerusform>el código tiene {count} posiciones</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} earned {clues} between them</source>
        <comment>several guesses</comment>
        <translation>{guess} dieron {clues} en total</translation>
    </message>
    <message>
        <source>swapping {old} for {new} gained nothing</source>
        <translation>cambiar el {old} por el {new} no alteró el número de pistas</translation>
    </message>
    <message>
        <source>swapping {old} for {new} gained {clues}</source>
        <translation>cambiar el {old} por el {new} dio {clues} más</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} count(s) only once</source>
        <translation>
            <numerusform>el {symbols} solo cuenta una vez</numerusform>
            <numerusform>el {symbols} solo cuentan una vez</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} more emoji(s)</source>
        <translation>
            <numerusform>un emoji más</numerusform>
            <numerusform>{count} emojis más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} more digit(s)</source>
        <translation>
            <numerusform>una cifra más</numerusform>
            <numerusform>{count} cifras más</numerusform>
        </translation>
    </message>
    <message>
        <source>that accounts for every emoji in the code</source>
        <translation>esos ya son todos los emojis del código</translation>
    </message>
    <message>
        <source>that accounts for every digit in the code</source>
        <translation>esas ya son todas las cifras del código</translation>
    </message>
    <message numerus="yes">
        <source>that leaves room for only {more}, which is/are {symbols}</source>
        <translation>
            <numerusform>solo queda sitio para {more}, que es el {symbols}</numerusform>
            <numerusform>solo queda sitio para {more}, que son el {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code needs {more}, which can only be {symbols}</source>
        <translation>
            <numerusform>el código necesita {more}, que solo puede ser el {symbols}</numerusform>
            <numerusform>el código necesita {more}, que solo pueden ser el {symbols}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the code has only {count} place(s)</source>
        <translation>
            <numerusform>el código solo tiene una posición</numerusform>
            <numerusform>el código solo tiene {count} posiciones</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} are all in the code</source>
        <translation>el {symbols} están a la vez en el código</translation>
    </message>
    <message>
        <source>the code needs {symbols}, and {more} for the clues of {guess}</source>
        <translation>el código necesita el {symbols}, y {more} por las pistas de {guess}</translation>
    </message>
    <message>
        <source>too few are left to fill the code</source>
        <translation>quedan muy pocos para completar el código</translation>
    </message>
    <message>
        <source>nothing is left outside {guess}</source>
        <translation>no queda nada fuera de {guess}</translation>
    </message>
    <message numerus="yes">
        <source>only {symbols} is/are left outside {guess}</source>
        <translation>
            <numerusform>fuera de {guess} solo queda el {symbols}</numerusform>
            <numerusform>fuera de {guess} solo quedan el {symbols}</numerusform>
        </translation>
    </message>
    <message>
        <source>the code needs {more}</source>
        <translation>el código necesita {more}</translation>
    </message>
    <message numerus="yes">
        <source>{count} clue(s)</source>
        <comment>what a guess earned</comment>
        <translation>
            <numerusform>una pista</numerusform>
            <numerusform>{count} pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {kind} in {count} guess(es).</source>
        <translation>
            <numerusform>Encuentra {kind}, en un intento.</numerusform>
            <numerusform>Encuentra {kind}, en {count} intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>One code a day, the same for everyone.</source>
        <translation>Un código al día, el mismo para todos.</translation>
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
        <source>Won today</source>
        <translation>Ganado hoy</translation>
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
        <translation>Partida en espera</translation>
    </message>
    <message>
        <source>Not played today</source>
        <translation>Hoy sin jugar</translation>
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
        <source>Answers</source>
        <comment>on a worksheet</comment>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>Página {number}</translation>
    </message>
    <message>
        <source>Find the secret code of {count} different emoji. Exactly one code fits.</source>
        <translation>Encuentra el código secreto de {count} emojis distintos. Solo encaja un código.</translation>
    </message>
    <message>
        <source>Fermi: right emoji, right place. Pico: right emoji, wrong place. Bagels: none is in the code.</source>
        <translation>Fermi: emoji correcto, en su posición. Pico: emoji correcto, en otra posición. Bagels: ninguno está en el código.</translation>
    </message>
    <message>
        <source>Find the secret code of {count} different digits. Exactly one code fits.</source>
        <translation>Encuentra el código secreto de {count} cifras distintas. Solo encaja un código.</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. Pico: right digit, wrong place. Bagels: none is in the code.</source>
        <translation>Fermi: cifra correcta, en su posición. Pico: cifra correcta, en otra posición. Bagels: ninguna está en el código.</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>No empieza por {zero}.</translation>
    </message>
    <message>
        <source>The order of the clues tells you nothing. Use the grid to cross out what cannot be.</source>
        <translation>El orden de las pistas no revela nada. Tacha en la cuadrícula lo que no puede ser.</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>puzzle</comment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>puzzle</comment>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>puzzle</comment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Puzzle {number} · {grade}</source>
        <translation>Acertijo {number} · {grade}</translation>
    </message>
    <message>
        <source>Puzzle {number}: the code is {code}</source>
        <translation>Acertijo {number}: el código es {code}</translation>
    </message>
    <message>
        <source>Hide the legend</source>
        <translation>Ocultar la leyenda</translation>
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
        <source>Paste a Code…</source>
        <translation>Pegar un código…</translation>
    </message>
</context>
</TS>
