age = int(input("Age: "))
if age < 16 or age >= 65:
    print("The fare is 1 euro.")
else:
    print("The fare is 2 euros.")
