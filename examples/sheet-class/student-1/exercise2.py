weight = int(input("Kilograms: "))
extra = max(0, weight - 2)
print(f"Price: {5 + 3 * extra} euros")
