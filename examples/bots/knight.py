import json, sys

def choose(board):
    card = board["card"]
    if card:  # between the stages of a campaign
        if card["excess"] > 0:
            return "sell:" + card["sales"][0]["item"]
        return "retire" if card["canRetire"] else "heal" if card["canHeal"] else "begin"
    if not board["legal"] or board["timeMs"] < board["knight"]["landsMs"]:
        return None
    kinds = {piece["square"]: piece["kind"] for piece in board["pieces"]}
    lowest = max((square for square in kinds if kinds[square] == "pawn"), default=36)

    def worth(square):
        rows, columns = abs(square // 8 - lowest // 8), abs(square % 8 - lowest % 8)
        gain = {"pawn": 100 + square, "drop": 100, "skull": -1000}.get(kinds.get(square), 0)
        return gain + (50 if rows * columns == 2 else -rows - columns)  # one leap from the lowest pawn

    return max((move["square"] for move in board["legal"]), key=worth)

for line in sys.stdin:
    question = json.loads(line)
    scene = question["scene"]
    commit = choose(scene["boards"][question["seat"]] if "boards" in scene else scene)
    print(json.dumps({} if commit is None else {"commit": commit}), flush=True)
