version: 1

containers:
  capacity: 48
  queue: { create: createQueue, add: enqueue, remove: dequeue, peek: peek, is_empty: isEmpty }
  stack: { create: createStack, add: push, remove: pop, peek: peek, is_empty: isEmpty }

essential: [queue.order, queue.wrap, queue.circular, stack.order]

# A slip of convention weighs 1, which is the default, and any other fault more.
weights:
  queue.empty: 3
  queue.order: 5
  queue.fill: 4
  queue.refill: 2
  queue.wrap: 5
  queue.full: 4
  queue.circular: 5
  queue.independent: 2
  queue.isEmpty: 3
  queue.peek: 3
  queue.falsy: 2

  stack.empty: 4
  stack.order: 8
  stack.fill: 5
  stack.refill: 3
  stack.full: 5
  stack.independent: 3
  stack.isEmpty: 4
  stack.peek: 4
  stack.falsy: 2

# The comments of the starter, in Spanish and Catalan. They are model-written.
translations:
  A circular queue and a stack, each on a fixed array. Fill in both, and check them with:
    es: Una cola circular y una pila, cada una sobre un vector fijo. Completa las dos, y compruébalas con
    ca: Una cua circular i una pila, cadascuna sobre un vector fix. Completa-les, i comprova-les amb
  Full and empty are return values, never exceptions, and a refused call changes nothing.:
    es: Llena y vacía son valores devueltos, nunca excepciones, y una llamada rechazada no cambia nada.
    ca: Plena i buida són valors retornats, mai excepcions, i una crida rebutjada no canvia res.
  "Keep the fields ordinary, not #private, so that the checks can see the array.":
    es: "Usa campos normales, no #privados, para que las comprobaciones puedan ver el vector."
    ca: "Fes servir camps normals, no #privats, perquè les comprovacions puguin veure el vector."
  The slot of the first item.:
    es: La casilla del primer elemento.
    ca: La casella del primer element.
  The free slot where the next item goes.:
    es: La casilla libre donde irá el siguiente elemento.
    ca: La casella lliure on anirà el següent element.
  One slot stays free, so ini === fin can only mean empty.:
    es: Siempre queda una casilla libre, así que ini === fin solo puede significar vacía.
    ca: Sempre queda una casella lliure, així que ini === fin només pot voler dir buida.
  Whether it holds nothing.:
    es: Indica si está vacía.
    ca: Indica si és buida.
  Adds an item at the back and returns true, or returns false if full.:
    es: Añade un elemento al final y devuelve true, o devuelve false si está llena.
    ca: Afegeix un element al final i retorna true, o retorna false si és plena.
  Removes and returns the first item, or undefined if empty.:
    es: Quita y devuelve el primer elemento, o undefined si está vacía.
    ca: Treu i retorna el primer element, o undefined si és buida.
  Returns the first item, or undefined if empty.:
    es: Devuelve el primer elemento, o undefined si está vacía.
    ca: Retorna el primer element, o undefined si és buida.
  The slot after index, which after the last one is the first.:
    es: La casilla que sigue a index. Tras la última viene la primera.
    ca: La casella que segueix index. Després de l'última ve la primera.
  How many slots are in use.:
    es: Cuántas casillas están ocupadas.
    ca: Quantes caselles estan ocupades.
  Adds an item on top and returns true, or returns false if full.:
    es: Añade un elemento en la cima y devuelve true, o devuelve false si está llena.
    ca: Afegeix un element al cim i retorna true, o retorna false si és plena.
  Removes and returns the top item, or undefined if empty.:
    es: Quita y devuelve el elemento de la cima, o undefined si está vacía.
    ca: Treu i retorna l'element del cim, o undefined si és buida.
  Returns the top item, or undefined if empty.:
    es: Devuelve el elemento de la cima, o undefined si está vacía.
    ca: Retorna l'element del cim, o undefined si és buida.
