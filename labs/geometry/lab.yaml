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
