"""Prints the hash of an In-Between seed, and the deck that it deals.

    python3 deck.py SEED [TABLE]

With a table's number, the deck is that table's first in a tour. One shuffle needs only
51 numbers, so this leaves out the generator's change of key after 124.
"""
import hashlib, struct, sys

def block(key, counter):
    start = [0x61707865, 0x3320646E, 0x79622D32, 0x6B206574, *key, counter, 0, 0, 0]
    x = start[:]
    columns = [(i, 4 + i, 8 + i, 12 + i) for i in range(4)]
    diagonals = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]
    for a, b, c, d in (columns + diagonals) * 4:
        for p, q, r, n in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
            x[p] = (x[p] + x[q]) % 2**32
            x[r] ^= x[p]
            x[r] = (x[r] << n | x[r] >> 32 - n) % 2**32
    return [(x[i] + start[i]) % 2**32 if 4 <= i < 12 else x[i] for i in range(16)]

seed = bytes.fromhex(sys.argv[1])
print(hashlib.sha256(seed).hexdigest())
if len(sys.argv) > 2:
    seed = hashlib.sha256(seed + bytes([int(sys.argv[2])])).digest()
blocks = [block(struct.unpack("<8I", seed), n) for n in range(8)]
words = [blocks[g + n][i] for g in (0, 4) for i in range(16) for n in range(4)]
numbers = (low | high << 32 for low, high in zip(words[::2], words[1::2]))

deck = [rank + suit for suit in "SHDC" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
for i in range(51, 0, -1):
    j = next(numbers) % (i + 1)
    deck[i], deck[j] = deck[j], deck[i]
print(*deck)
