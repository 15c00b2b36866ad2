def warmest(temperatures):
    answer = None
    for degrees in temperatures:
        if answer is None or degrees > answer:
            answer = degrees
    return answer
