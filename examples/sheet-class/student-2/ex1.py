m = int(input("Minutes: "))
h = m // 60
print(h, "h", m - 60 * h, "min")
