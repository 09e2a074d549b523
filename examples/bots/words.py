import json, pathlib, sys

WORDS = pathlib.Path(__file__).with_name("words.txt").read_text().split()
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # up, right, down, left

def worth(word, scene, me):
    solid = {cell for player in scene["players"] for cell in player["body"]} | set(scene["rocks"])
    (y, x), heading, fruit = divmod(me["body"][0], 16), me["heading"], 0
    for step, letter in enumerate(word):
        if letter in "urdl" and "urdl".index(letter) != (heading + 2) % 4:
            heading = "urdl".index(letter)
        x, y = x + STEPS[heading][0], y + STEPS[heading][1]
        if not (0 <= x < 16 and 0 <= y < 16) or y * 16 + x in solid:
            return -100 + step
        solid.add(y * 16 + x)
        fruit += y * 16 + x in scene["fruit"]
    return 20 * fruit - abs(x - 7.5) - abs(y - 7.5)  # it likes the middle

for line in sys.stdin:
    question = json.loads(line)
    scene = question["scene"]
    used = {play["word"] for play in scene["plays"]}
    me = scene["players"][question["seat"]]
    word = max((word for word in WORDS if word not in used), key=lambda word: worth(word, scene, me))
    print(json.dumps({"commit": word}), flush=True)
