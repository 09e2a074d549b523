import json, sys

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # up, right, down, left

def choose(scene, me):
    size, wall = scene["size"], scene["closedRings"]
    alive = [snake for snake in scene["snakes"] if snake["outAtMs"] is None]
    solid = {cell for snake in alive for cell in snake["body"]}
    rivals = [snake["body"][0] for snake in alive if snake is not me]
    inside = range(wall, size - wall)
    is_free = lambda x, y: x in inside and y in inside and y * size + x not in solid
    steps = lambda x, y, cell: abs(cell % size - x) + abs(cell // size - y)
    head_y, head_x = divmod(me["body"][0], size)
    choices = []
    for direction, (dx, dy) in enumerate(STEPS):
        x, y = head_x + dx, head_y + dy
        if is_free(x, y):
            is_trap = not any(is_free(x + a, y + b) for a, b in STEPS)
            is_contested = any(steps(x, y, rival) == 1 for rival in rivals)
            to_apple = steps(x, y, me["apple"]["cell"]) if me["apple"] else 0
            choices.append((is_trap, is_contested, to_apple, direction))
    return min(choices)[-1] if choices else me["heading"]

for line in sys.stdin:
    question = json.loads(line)
    scene = question["scene"]
    print(json.dumps({"commit": choose(scene, scene["snakes"][question["seat"]])}), flush=True)
