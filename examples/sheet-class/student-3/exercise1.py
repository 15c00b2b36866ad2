minutes = int(input("Minutes: "))
print(int(minutes / 60), "h", minutes % 60, "min")
