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
  memory.dictionary: [Memory.__init__, Memory.__setitem__]
  memory.private: [Memory.__init__]
