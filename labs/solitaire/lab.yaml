version: 1

# The size of the deck is read from these two constants, in the unit in given/.
deck:
  unit: U_Tipo
  suits: NumPalos
  ranks: CartasPorPalo
  card: Valor
  suit: PaloCarta
  rank: NumCarta

containers:
  units: { UPiCov: array, UPiCop: nodes }
  fields: { item: Info, next: Sig, pointer: Ptro }
  stack:
    type: Pila
    top: Cima
    create: Crear_Pila
    add: Apilar
    remove: Desapilar
    peek: Cima_Pila
    is_empty: Pila_Vacia
  queue:
    type: Cola
    front: Ini
    back: Fin
    create: Crear_Cola
    add: Encolar
    remove: Desencolar
    peek: Primero_Cola
    is_empty: Cola_Vacia

game: solit

essential:
  - UPiCov.stack.order
  - UPiCov.queue.order
  - UPiCov.queue.fill
  - UPiCov.queue.wrap
  - UPiCov.queue.circular
  - UPiCop.stack.order
  - UPiCop.queue.order
  - UPiCop.queue.refill
  - solit.deal
  - solit.rule

# A slip of convention weighs 1, which is the default, and any other fault more. Each part adds up to 60.
weights:
  UPiCov.stack.empty: 3
  UPiCov.stack.order: 5
  UPiCov.stack.fill: 3
  UPiCov.stack.refill: 2
  UPiCov.stack.full: 3
  UPiCov.stack.independent: 2
  UPiCov.stack.isEmpty: 2
  UPiCov.stack.create: 2

  UPiCov.queue.empty: 3
  UPiCov.queue.order: 5
  UPiCov.queue.fill: 3
  UPiCov.queue.refill: 2
  UPiCov.queue.wrap: 6
  UPiCov.queue.full: 4
  UPiCov.queue.circular: 5
  UPiCov.queue.independent: 2
  UPiCov.queue.isEmpty: 2
  UPiCov.queue.create: 2

  UPiCop.stack.empty: 3
  UPiCop.stack.order: 6
  UPiCop.stack.fill: 2
  UPiCop.stack.refill: 2
  UPiCop.stack.independent: 2
  UPiCop.stack.isEmpty: 2
  UPiCop.stack.create: 2
  UPiCop.stack.new: 2
  UPiCop.stack.dispose: 4

  UPiCop.queue.empty: 3
  UPiCop.queue.order: 6
  UPiCop.queue.fill: 2
  UPiCop.queue.refill: 4
  UPiCop.queue.wrap: 2
  UPiCop.queue.independent: 2
  UPiCop.queue.isEmpty: 2
  UPiCop.queue.create: 2
  UPiCop.queue.new: 2
  UPiCop.queue.dispose: 4

  solit.deal: 8
  solit.shuffle: 8
  solit.rule: 14
  solit.step: 8
  solit.escape: 5
  solit.end: 5
  solit.shows: 12

# The comments of the starter, in Spanish and Catalan. They are model-written.
translations:
  A stack and a circular queue, each on an array.:
    es: Una pila y una cola circular, cada una sobre un vector.
    ca: Una pila i una cua circular, cadascuna sobre un vector.
  A stack and a queue, each on linked nodes.:
    es: Una pila y una cola, cada una con nodos enlazados.
    ca: Una pila i una cua, cadascuna amb nodes enllaçats.
  Check it with:
    es: Compruébalo con
    ca: Comprova-ho amb
  Copies the first card to x.:
    es: Copia en x la primera carta.
    ca: Copia a x la primera carta.
  Copies the top card to x.:
    es: Copia en x la carta de la cima.
    ca: Copia a x la carta del cim.
  Deal a shuffled deck into a queue, and show it.:
    es: Reparte una baraja mezclada en una cola, y muéstrala.
    ca: Reparteix una baralla barrejada en una cua, i mostra-la.
  "For each key, take the first card: stack it if it is the next of its suit, or enqueue it again.":
    es: "Con cada tecla, saca la primera carta: apílala si es la siguiente de su palo, o vuelve a encolarla."
    ca: "Amb cada tecla, treu la primera carta: apila-la si és la següent del seu coll, o torna-la a encuar."
  Then show the queue, the tops of the piles, and how many cards were examined and stacked.:
    es: Después muestra la cola, las cimas de las pilas y cuántas cartas se han examinado y apilado.
    ca: Després mostra la cua, els cims de les piles i quantes cartes s'han examinat i apilat.
  Stop on ESC (#27), or when every card is stacked.:
    es: Termina con ESC (#27), o cuando todas las cartas estén apiladas.
    ca: Acaba amb ESC (#27), o quan totes les cartes estiguin apilades.
  Enqueues the deck. Returns False if anything goes wrong.:
    es: Encola la baraja. Devuelve False si algo va mal.
    ca: Encua la baralla. Retorna False si alguna cosa va malament.
  Lays out the whole deck in order.:
    es: Dispone la baraja completa y ordenada.
    ca: Disposa la baralla completa i ordenada.
  Makes the queue empty, whatever it held.:
    es: Deja la cola vacía, contuviera lo que contuviera.
    ca: Deixa la cua buida, contingués el que contingués.
  Makes the stack empty, whatever it held.:
    es: Deja la pila vacía, contuviera lo que contuviera.
    ca: Deixa la pila buida, contingués el que contingués.
  "Not written yet: replace this line.":
    es: "Aún no está escrito: sustituye esta línea."
    ca: "Encara no està escrit: substitueix aquesta línia."
  Puts x at the back.:
    es: Pone x al final.
    ca: Posa x al final.
  Puts x on top.:
    es: Pone x en la cima.
    ca: Posa x al cim.
  Removes the first card.:
    es: Quita la primera carta.
    ca: Treu la primera carta.
  Removes the top card.:
    es: Quita la carta de la cima.
    ca: Treu la carta del cim.
  Returns False if the queue is empty.:
    es: Devuelve False si la cola está vacía.
    ca: Retorna False si la cua és buida.
  Returns False if the stack is empty.:
    es: Devuelve False si la pila está vacía.
    ca: Retorna False si la pila és buida.
  Returns False, and changes nothing, if it is full.:
    es: Si está llena, devuelve False y no cambia nada.
    ca: Si és plena, retorna False i no canvia res.
  Returns True.:
    es: Devuelve True.
    ca: Retorna True.
  Shows every card of the queue, and leaves it as it was.:
    es: Muestra todas las cartas de la cola, y la deja como estaba.
    ca: Mostra totes les cartes de la cua, i la deixa com estava.
  Shows the top of each pile.:
    es: Muestra la cima de cada pila.
    ca: Mostra el cim de cada pila.
  "Shuffles: each card in turn swaps with itself or a later one, chosen with Random.":
    es: "Baraja: cada carta se intercambia consigo misma o con una posterior, elegida con Random."
    ca: "Barreja: cada carta s'intercanvia amb ella mateixa o amb una de posterior, triada amb Random."
  The slot after i, which after the last one is the first.:
    es: La casilla que sigue a i. Tras la última viene la primera.
    ca: La casella que segueix i. Després de l'última ve la primera.
  The solitaire.:
    es: El solitario.
    ca: El solitari.
  The types of the Spanish deck. This unit is complete.:
    es: Los tipos de la baraja española. Esta unidad está completa.
    ca: Els tipus de la baralla espanyola. Aquesta unitat és completa.
  Whether the queue holds nothing.:
    es: Indica si la cola está vacía.
    ca: Indica si la cua és buida.
  Whether the stack holds nothing.:
    es: Indica si la pila está vacía.
    ca: Indica si la pila és buida.
  or UPiCop:
    es: o UPiCop
    ca: o UPiCop
