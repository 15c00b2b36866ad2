kg = int(input("Kilograms: "))
print("Price:", 5 + 3 * (kg - 2), "euros")
