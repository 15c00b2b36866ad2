age = int(input("How old are you? "))
print("The fare is", "2 euros" if 16 <= age < 65 else "1 euro")
