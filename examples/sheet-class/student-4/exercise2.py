kilograms = int(input("Kilograms: "))
if kilograms <= 2:
    print("Price: 5 euros")
else:
    print("Price:", 3 * kilograms - 1, "euros")
