kilograms = int(input("Kilograms: "))
price = 5
if kilograms > 2:
    price += 3 * (kilograms - 2)
print("Price:", price, "euros")
