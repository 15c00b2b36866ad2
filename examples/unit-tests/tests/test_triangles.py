import unittest

from triangles import kind


class KindTest(unittest.TestCase):
    def test_equal_sides(self):
        self.assertEqual(kind(2, 2, 2), "equilateral")

    def test_any_two_equal_sides(self):
        for sides in [(3, 3, 4), (3, 4, 3), (4, 3, 3)]:
            self.assertEqual(kind(*sides), "isosceles")

    def test_different_sides(self):
        self.assertEqual(kind(3, 4, 5), "scalene")

    def test_flat(self):
        with self.assertRaises(ValueError):
            kind(1, 2, 3)
