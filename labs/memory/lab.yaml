version: 1
title: Memory

# A slip of convention weighs 1, and any other fault more.
weights:
  memory.example: 3
  memory.size: 2
  memory.get: 4
  memory.set: 4
  memory.len: 4
  memory.omplir: 5
  memory.capgira: 5
  memory.independent: 2
  memory.dictionary: 3
  memory.private: 1

essential: [memory.dictionary]

# Most checks change a board with one method, and look at it with another.
about:
  memory.example: [Memory]
  memory.size: [Memory.__init__]
  memory.get: [Memory.__getitem__]
  memory.set: [Memory.__setitem__]
  memory.len: [Memory.__len__]
  memory.omplir: [Memory.omplir]
  memory.capgira: [Memory.capgira]
  memory.independent: [Memory.__init__, Memory.__setitem__]
  memory.dictionary: [Memory.__setitem__]
  memory.private: [Memory.__init__]

# What --lang puts in the place of each title and comment. These are model-written.
translations:
  the statement's example:
    es: el ejemplo del enunciado
    ca: l'exemple de l'enunciat
  nfils and ncols are the board's rows and columns:
    es: nfils y ncols son las filas y las columnas del tablero
    ca: nfils i ncols són les files i les columnes del tauler
  m[pos] is the card there, or '*', and changes nothing:
    es: m[pos] es la carta que hay ahí, o '*', y no cambia nada
    ca: m[pos] és la carta que hi ha, o '*', i no canvia res
  m[pos] = c places, replaces or removes a card:
    es: m[pos] = c pone, sustituye o quita una carta
    ca: m[pos] = c posa, substitueix o treu una carta
  len(m) counts the cards:
    es: len(m) cuenta las cartas
    ca: len(m) compta les cartes
  omplir(s, i) sets row i:
    es: omplir(s, i) llena la fila i
    ca: omplir(s, i) omple la fila i
  capgira(p, q) removes two cards only if they match:
    es: capgira(p, q) quita dos cartas solo si son iguales
    ca: capgira(p, q) treu dues cartes només si són iguals
  two boards share nothing:
    es: dos tableros no comparten nada
    ca: dos taulers no comparteixen res
  a dictionary holds the occupied positions, and no others:
    es: un diccionario guarda las posiciones ocupadas, y ninguna más
    ca: un diccionari guarda les posicions ocupades, i cap més
  the dictionary is private, so its name starts with _:
    es: el diccionario es privado, así que su nombre empieza por _
    ca: el diccionari és privat, així que el seu nom comença per _
  The cards on the table of a memory game.:
    es: Las cartas sobre la mesa en un juego de memory.
    ca: Les cartes sobre la taula en un joc de memory.
  A rectangle of cards. A position is a tuple (f, c), and '*' is an empty one.:
    es: Un rectángulo de cartas. Una posición es una tupla (f, c), y '*' es una vacía.
    ca: Un rectangle de cartes. Una posició és una tupla (f, c), i '*' n'és una de buida.
  Makes a board with no cards. They will go in one private dictionary.:
    es: Crea un tablero sin cartas. Irán en un único diccionario privado.
    ca: Crea un tauler sense cartes. Aniran en un únic diccionari privat.
  m[pos] is the card at pos, or '*' if there is none.:
    es: m[pos] es la carta que hay en pos, o '*' si no hay ninguna.
    ca: m[pos] és la carta que hi ha a pos, o '*' si no n'hi ha cap.
  m[pos] = c puts the card c at pos. If c is '*', it removes any card there.:
    es: m[pos] = c pone la carta c en pos. Si c es '*', quita la que haya.
    ca: m[pos] = c posa la carta c a pos. Si c és '*', treu la que hi hagi.
  len(m) is the number of cards on the board.:
    es: len(m) es el número de cartas del tablero.
    ca: len(m) és el nombre de cartes del tauler.
  Sets row i, from left to right, to the characters of s.:
    es: Llena la fila i, de izquierda a derecha, con los caracteres de s.
    ca: Omple la fila i, d'esquerra a dreta, amb els caràcters de s.
  Turns over the cards at p and q, and removes them if they match.:
    es: Da la vuelta a las cartas de p y q, y las quita si son iguales.
    ca: Capgira les cartes de p i q, i les treu si són iguals.
  Whatever omplir and capgira return is ignored, by assigning it to _.:
    es: Lo que devuelvan omplir y capgira se ignora, asignándolo a _.
    ca: El que retornin omplir i capgira s'ignora, assignant-ho a _.
  "To check it, run this file (F5), or type in its folder:":
    es: "Para comprobarlo, ejecuta este archivo (F5), o escribe en su carpeta:"
    ca: "Per comprovar-lo, executa aquest fitxer (F5), o escriu a la seva carpeta:"
  The checks of:
    es: Las comprobaciones de
    ca: Les comprovacions de
  "To see the first that fails, press F5 in that file, or run:":
    es: "Para ver la primera que falla, pulsa F5 en ese archivo, o ejecuta:"
    ca: "Per veure la primera que falla, prem F5 en aquell fitxer, o executa:"
  The table of a memory game:
    es: La mesa de un juego de memory
    ca: La taula d'un joc de memory
  In a memory game, cards lie face down in rows and columns. A player turns two over, and takes them if they match.:
    es: En el juego de memory, las cartas están boca abajo, en filas y columnas. Un jugador da la vuelta a dos, y se las lleva si son iguales.
    ca: Al joc de memory, les cartes són de cap per avall, en files i columnes. Un jugador en capgira dues, i se les endú si són iguals.
  Write the class `Memory`, in `memory.py`, to hold those cards.:
    es: Escribe la clase `Memory`, en `memory.py`, para guardar esas cartas.
    ca: Escriu la classe `Memory`, a `memory.py`, per guardar aquestes cartes.
  A card is one character, and `'*'` stands for no card. A position is a tuple `(f, c)` of a row and a column, with `(0, 0)` at the top left. Every position that you are given is on the board.:
    es: Una carta es un carácter, y `'*'` significa que no hay carta. Una posición es una tupla `(f, c)` de fila y columna, con `(0, 0)` arriba a la izquierda. Toda posición que recibas está dentro del tablero.
    ca: Una carta és un caràcter, i `'*'` vol dir que no hi ha carta. Una posició és una tupla `(f, c)` de fila i columna, amb `(0, 0)` a dalt a l'esquerra. Tota posició que rebis és dins del tauler.
  "`Memory(nfils, ncols)` is an empty board. Its attributes `nfils` and `ncols` are its numbers of rows and columns.":
    es: "`Memory(nfils, ncols)` es un tablero vacío. Sus atributos `nfils` y `ncols` son su número de filas y de columnas."
    ca: "`Memory(nfils, ncols)` és un tauler buit. Els atributs `nfils` i `ncols` en són el nombre de files i de columnes."
  "`m[pos]` is the card at `pos`, or `'*'` if there is none.":
    es: "`m[pos]` es la carta que hay en `pos`, o `'*'` si no hay ninguna."
    ca: "`m[pos]` és la carta que hi ha a `pos`, o `'*'` si no n'hi ha cap."
  "`m[pos] = c` puts the card `c` at `pos`. If `c` is `'*'`, it removes any card there.":
    es: "`m[pos] = c` pone la carta `c` en `pos`. Si `c` es `'*'`, quita la que haya."
    ca: "`m[pos] = c` posa la carta `c` a `pos`. Si `c` és `'*'`, treu la que hi hagi."
  "`len(m)` is the number of cards on the board.":
    es: "`len(m)` es el número de cartas del tablero."
    ca: "`len(m)` és el nombre de cartes del tauler."
  "`m.omplir(s, i)` sets row `i`, from left to right, to the `ncols` characters of `s`.":
    es: "`m.omplir(s, i)` llena la fila `i`, de izquierda a derecha, con los `ncols` caracteres de `s`."
    ca: "`m.omplir(s, i)` omple la fila `i`, d'esquerra a dreta, amb els `ncols` caràcters de `s`."
  "`m.capgira(p, q)` plays a turn on the cards at `p` and `q`. It removes both if they match, and otherwise changes nothing.":
    es: "`m.capgira(p, q)` juega un turno con las cartas de `p` y `q`. Quita las dos si son iguales, y si no, no cambia nada."
    ca: "`m.capgira(p, q)` juga un torn amb les cartes de `p` i `q`. Les treu totes dues si són iguals, i si no, no canvia res."
  Keep the cards in one private dictionary, from positions to cards. It must hold only the positions that have a card.:
    es: Guarda las cartas en un único diccionario privado, de posiciones a cartas. Solo debe contener las posiciones que tienen carta.
    ca: Guarda les cartes en un únic diccionari privat, de posicions a cartes. Només ha de contenir les posicions que tenen carta.
