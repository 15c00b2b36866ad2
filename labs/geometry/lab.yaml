version: 1
title: Squares

# A slip of convention weighs 1, and any other fault more. Each part adds up to 20.
weights:
  quadrat.attributes: 4
  quadrat.str: 4
  quadrat.left: 2
  quadrat.right: 2
  quadrat.below: 2
  quadrat.above: 2
  quadrat.results: 1
  quadrat.copy: 3

  selec_quadrats.example: 5
  selec_quadrats.greater: 3
  selec_quadrats.order: 3
  selec_quadrats.strings: 1
  selec_quadrats.iterator: 2
  selec_quadrats.endless: 3
  selec_quadrats.keeps: 3

  quadratdibuix.inherits: 5
  quadratdibuix.attributes: 5
  quadratdibuix.red: 3
  quadratdibuix.green: 3
  quadratdibuix.blue: 3
  quadratdibuix.results: 1

essential: [selec_quadrats.endless, selec_quadrats.keeps, quadratdibuix.inherits]

# These use Quadrat's methods too, and are not about them.
about:
  quadrat.attributes: [Quadrat.__init__]
  quadrat.copy: [Quadrat.copy]
  selec_quadrats.example: [selec_quadrats]
  selec_quadrats.greater: [selec_quadrats]
  selec_quadrats.order: [selec_quadrats]
  selec_quadrats.strings: [selec_quadrats]
  selec_quadrats.iterator: [selec_quadrats]
  selec_quadrats.endless: [selec_quadrats]
  selec_quadrats.keeps: [selec_quadrats]
  quadratdibuix.inherits: [QuadratDibuix.__init__]
  quadratdibuix.attributes: [QuadratDibuix.__init__]

# What --lang puts in the place of each title and comment. These are model-written.
translations:
  Squares:
    es: Cuadrados
    ca: Quadrats
  keeps its vèrtex and its mida, and follows a change of either:
    es: guarda su vèrtex y su mida, y sigue los cambios de ambos
    ca: guarda el vèrtex i la mida, i en segueix els canvis
  str(q) is as in 'Quadrat(Punt2D(3, 4), 5)':
    es: str(q) es como 'Quadrat(Punt2D(3, 4), 5)'
    ca: str(q) és com 'Quadrat(Punt2D(3, 4), 5)'
  té_dins tells a point inside from one to the left:
    es: té_dins distingue un punto interior de uno a la izquierda
    ca: té_dins distingeix un punt interior d'un a l'esquerra
  té_dins tells a point inside from one to the right:
    es: té_dins distingue un punto interior de uno a la derecha
    ca: té_dins distingeix un punt interior d'un a la dreta
  té_dins tells a point inside from one below:
    es: té_dins distingue un punto interior de uno por debajo
    ca: té_dins distingeix un punt interior d'un per sota
  té_dins tells a point inside from one above:
    es: té_dins distingue un punto interior de uno por encima
    ca: té_dins distingeix un punt interior d'un per sobre
  té_dins returns True or False:
    es: té_dins devuelve True o False
    ca: té_dins retorna True o False
  copy() gives an equal square that shares no vertex:
    es: copy() da un cuadrado igual que no comparte el vértice
    ca: copy() dona un quadrat igual que no comparteix el vèrtex
  is a Quadrat, and inherits té_dins:
    es: es un Quadrat, y hereda té_dins
    ca: és un Quadrat, i hereta té_dins
  keeps its color and ple, with its vèrtex and mida:
    es: guarda su color y su ple, con su vèrtex y su mida
    ca: guarda color i ple, amb el vèrtex i la mida
  color_vàlid takes a red of 0 or 255, but not -1 or 256:
    es: color_vàlid acepta un rojo de 0 o 255, pero no de -1 ni 256
    ca: color_vàlid accepta un vermell de 0 o 255, però no de -1 ni 256
  color_vàlid takes a green of 0 or 255, but not -1 or 256:
    es: color_vàlid acepta un verde de 0 o 255, pero no de -1 ni 256
    ca: color_vàlid accepta un verd de 0 o 255, però no de -1 ni 256
  color_vàlid takes a blue of 0 or 255, but not -1 or 256:
    es: color_vàlid acepta un azul de 0 o 255, pero no de -1 ni 256
    ca: color_vàlid accepta un blau de 0 o 255, però no de -1 ni 256
  color_vàlid returns True or False:
    es: color_vàlid devuelve True o False
    ca: color_vàlid retorna True o False
  the statement's three examples:
    es: los tres ejemplos del enunciado
    ca: els tres exemples de l'enunciat
  selects only an area that is strictly greater:
    es: solo selecciona un área estrictamente mayor
    ca: només selecciona una àrea estrictament més gran
  selects each square that contains the point, in order:
    es: selecciona cada cuadrado que contiene el punto, en orden
    ca: selecciona cada quadrat que conté el punt, en ordre
  gives each vertex as a string:
    es: da cada vértice como una cadena
    ca: dona cada vèrtex com a cadena
  returns an iterator:
    es: devuelve un iterador
    ca: retorna un iterador
  gives each vertex at once, since the statement bans storing them in a list or the like:
    es: da cada vértice enseguida, pues el enunciado prohíbe guardarlos en una lista o similar
    ca: dona cada vèrtex de seguida, ja que l'enunciat prohibeix guardar-los en una llista o similar
  keeps no square, since the statement bans storing them in a list or the like:
    es: no guarda ningún cuadrado, pues el enunciado prohíbe guardarlos en una lista o similar
    ca: no guarda cap quadrat, ja que l'enunciat prohibeix guardar-los en una llista o similar
  A point of the plane. This module is complete.:
    es: Un punto del plano. Este módulo está completo.
    ca: Un punt del pla. Aquest mòdul és complet.
  A square with its sides parallel to the axes.:
    es: Un cuadrado con los lados paralelos a los ejes.
    ca: Un quadrat amb els costats paral·lels als eixos.
  Keeps the corner v, a Punt2D, in vèrtex, and the side m in mida.:
    es: Guarda la esquina v, un Punt2D, en vèrtex, y el lado m en mida.
    ca: Guarda la cantonada v, un Punt2D, a vèrtex, i el costat m a mida.
  As in:
    es: Por ejemplo,
    ca: Per exemple,
  True if the point p is inside the square, and False if not.:
    es: True si el punto p está dentro del cuadrado, y False si no.
    ca: True si el punt p és dins del quadrat, i False si no.
  A square that shares nothing with this one. Use deepcopy, from the module copy.:
    es: Un cuadrado que no comparte nada con este. Usa deepcopy, del módulo copy.
    ca: Un quadrat que no comparteix res amb aquest. Fes servir deepcopy, del mòdul copy.
  A square that also says how to draw it.:
    es: Un cuadrado que además dice cómo dibujarlo.
    ca: Un quadrat que també diu com s'ha de dibuixar.
  A Quadrat that also keeps the tuple (R, G, B) col in color, and the Boolean p in ple.:
    es: Un Quadrat que además guarda la tupla (R, G, B) col en color, y el booleano p en ple.
    ca: Un Quadrat que també guarda la tupla (R, G, B) col a color, i el booleà p a ple.
  True if each of the three components is from 0 to 255, and False if not.:
    es: True si las tres componentes están entre 0 y 255, y False si no.
    ca: True si les tres components són entre 0 i 255, i False si no.
  A lazy selection of squares.:
    es: Una selección perezosa de cuadrados.
    ca: Una selecció mandrosa de quadrats.
  An iterator over str(q.vèrtex), for each square q of the iterator itq that is:
    es: Un iterador sobre str(q.vèrtex), para cada cuadrado q del iterador itq que sea
    ca: Un iterador sobre str(q.vèrtex), per a cada quadrat q de l'iterador itq que sigui
  larger than area and contains punt. It may keep the squares in no list or the like.:
    es: mayor que area y contenga punt. No puede guardarlos en una lista ni similar.
    ca: més gran que area i contingui punt. No els pot guardar en cap llista ni similar.
  Only quadrat.results minds whether the answer is a Boolean, so the others take its bool().:
    es: Solo quadrat.results exige un booleano, así que las demás toman el bool() de la respuesta.
    ca: Només quadrat.results exigeix un booleà, així que les altres prenen el bool() de la resposta.
  Only quadratdibuix.results minds whether the answer is a Boolean, so the others take its bool().:
    es: Solo quadratdibuix.results exige un booleano, así que las demás toman el bool() de la respuesta.
    ca: Només quadratdibuix.results exigeix un booleà, així que les altres prenen el bool() de la resposta.
  Only selec_quadrats.strings minds whether a vertex is a string, so the others take its str().:
    es: Solo selec_quadrats.strings exige una cadena, así que las demás toman el str() del vértice.
    ca: Només selec_quadrats.strings exigeix una cadena, així que les altres prenen l'str() del vèrtex.
  "It may hold a few: itertools.tee, read in step, holds a block of 57.":
    es: "Puede retener unos pocos: itertools.tee, leído a la par, retiene un bloque de 57."
    ca: "En pot retenir uns quants: itertools.tee, llegit alhora, en reté un bloc de 57."
  "To check it, run this file (F5), or type in its folder:":
    es: "Para comprobarlo, ejecuta este archivo (F5), o escribe en su carpeta:"
    ca: "Per comprovar-lo, executa aquest fitxer (F5), o escriu a la seva carpeta:"
  it read 1000 squares before it gave the first:
    es: ha leído 1000 cuadrados antes de dar el primero
    ca: ha llegit 1000 quadrats abans de donar el primer
  The checks of:
    es: Las comprobaciones de
    ca: Les comprovacions de
  "To see the first that fails, press F5 in that file, or run:":
    es: "Para ver la primera que falla, pulsa F5 en ese archivo, o ejecuta:"
    ca: "Per veure la primera que falla, prem F5 en aquell fitxer, o executa:"
  The class `Quadrat`:
    es: La clase `Quadrat`
    ca: La classe `Quadrat`
  In `quadrat.py`, write a class of squares whose sides are parallel to the axes. Points are of the class `Punt2D`, which `punt2D.py` gives you. A point has an `x` and a `y`.:
    es: En `quadrat.py`, escribe una clase de cuadrados con los lados paralelos a los ejes. Los puntos son de la clase `Punt2D`, que tienes en `punt2D.py`. Un punto tiene una `x` y una `y`.
    ca: A `quadrat.py`, escriu una classe de quadrats amb els costats paral·lels als eixos. Els punts són de la classe `Punt2D`, que tens a `punt2D.py`. Un punt té una `x` i una `y`.
  "`Quadrat(v, m)` has its lower left corner at the point `v`, and sides of length `m`. It keeps them in the attributes `vèrtex` and `mida`, which its user may change.":
    es: "`Quadrat(v, m)` tiene la esquina inferior izquierda en el punto `v`, y lados de longitud `m`. Los guarda en los atributos `vèrtex` y `mida`, que quien lo use puede cambiar."
    ca: "`Quadrat(v, m)` té la cantonada inferior esquerra al punt `v`, i costats de longitud `m`. Els guarda als atributs `vèrtex` i `mida`, que qui el faci servir pot canviar."
  "`str(q)` is written as in the example.":
    es: "`str(q)` se escribe como en el ejemplo."
    ca: "`str(q)` s'escriu com a l'exemple."
  "`q.té_dins(p)` is `True` if the point `p` is inside the square, and `False` if not.":
    es: "`q.té_dins(p)` es `True` si el punto `p` está dentro del cuadrado, y `False` si no."
    ca: "`q.té_dins(p)` és `True` si el punt `p` és dins del quadrat, i `False` si no."
  "`q.copy()` is an equal square that shares nothing with `q`, not even its corner. Use `deepcopy`, from the module `copy`.":
    es: "`q.copy()` es un cuadrado igual que no comparte nada con `q`, ni siquiera la esquina. Usa `deepcopy`, del módulo `copy`."
    ca: "`q.copy()` és un quadrat igual que no comparteix res amb `q`, ni tan sols la cantonada. Fes servir `deepcopy`, del mòdul `copy`."
  The class `QuadratDibuix`:
    es: La clase `QuadratDibuix`
    ca: La classe `QuadratDibuix`
  In `quadratdibuix.py`, write a subclass of `Quadrat` that also says how to draw the square. It inherits `té_dins`, so do not write that again.:
    es: En `quadratdibuix.py`, escribe una subclase de `Quadrat` que además diga cómo dibujar el cuadrado. Hereda `té_dins`, así que no lo vuelvas a escribir.
    ca: A `quadratdibuix.py`, escriu una subclasse de `Quadrat` que també digui com s'ha de dibuixar el quadrat. Hereta `té_dins`, així que no el tornis a escriure.
  "`QuadratDibuix(vrt, md, col, p)` has the corner `vrt` and the side `md`. Its attribute `color` is `col`, a tuple (R, G, B). Its attribute `ple` is `p`, a Boolean that says whether it is filled.":
    es: "`QuadratDibuix(vrt, md, col, p)` tiene la esquina `vrt` y el lado `md`. Su atributo `color` es `col`, una tupla (R, G, B). Su atributo `ple` es `p`, un booleano que dice si va relleno."
    ca: "`QuadratDibuix(vrt, md, col, p)` té la cantonada `vrt` i el costat `md`. L'atribut `color` és `col`, una tupla (R, G, B). L'atribut `ple` és `p`, un booleà que diu si va ple."
  "`q.color_vàlid()` is `True` if each of the three components is from 0 to 255, and `False` if not.":
    es: "`q.color_vàlid()` es `True` si las tres componentes están entre 0 y 255, y `False` si no."
    ca: "`q.color_vàlid()` és `True` si les tres components són entre 0 i 255, i `False` si no."
  The function `selec_quadrats`:
    es: La función `selec_quadrats`
    ca: La funció `selec_quadrats`
  In `selec_quadrats.py`, write `selec_quadrats(itq, area, punt)`, where `itq` is an iterator over squares of the class `Quadrat`.:
    es: En `selec_quadrats.py`, escribe `selec_quadrats(itq, area, punt)`, donde `itq` es un iterador sobre cuadrados de la clase `Quadrat`.
    ca: A `selec_quadrats.py`, escriu `selec_quadrats(itq, area, punt)`, on `itq` és un iterador sobre quadrats de la classe `Quadrat`.
  It selects each square whose area is greater than `area` and that contains the point `punt`. It returns an iterator over their corners, in order, as strings.:
    es: Selecciona cada cuadrado de área mayor que `area` que contenga el punto `punt`. Devuelve un iterador sobre sus esquinas, en orden, como cadenas.
    ca: Selecciona cada quadrat d'àrea més gran que `area` que contingui el punt `punt`. Retorna un iterador sobre les seves cantonades, en ordre, com a cadenes.
  Do not keep the items of an iterator in a list, a tuple, a dictionary or the like. `itq` may never end.:
    es: No guardes los elementos de un iterador en una lista, una tupla, un diccionario ni nada similar. Puede que `itq` no acabe nunca.
    ca: No guardis els elements d'un iterador en una llista, una tupla, un diccionari ni res de semblant. Pot ser que `itq` no s'acabi mai.
