"""Monte Carlo tree search with the UCB1 rule, and random playouts cut short by a guess."""

import math

from ..core.state import Result, State, copy, win_for
from ..game import Table, lead, play
from .desk import MAX_NODES, Desk, Node, random_move, shuffle_moves

EXPLORATION = 0.5
HORIZON = 16  # random moves in a playout
HASTE = 0.998  # each move shrinks a reward towards a draw, so that a near win is preferred


def mcts_move(table: Table, state: State, desk: Desk, budget: int) -> int:
    trial = desk.frames[0].state
    desk.node_count = 0
    add_node(desk, 0, state.mover, 0)
    copy(state, trial, table.sites)
    expand(desk, 0, trial)
    desk.steps = budget
    while desk.steps > 0:
        copy(state, trial, table.sites)
        leaf = descend(table, trial, desk)
        for _ in range(HORIZON):
            if trial.result:
                break
            play(table, trial, desk.log, random_move(trial, desk.dice))
        steps = trial.ply - state.ply
        desk.steps -= steps
        back_up(desk, leaf, first_players_reward(table, trial, steps))
    return most_visited(desk).move


def descend(table: Table, trial: State, desk: Desk) -> int:
    """Play down the tree to a node that has not been visited, or to the end of the game."""
    index = 0
    while not trial.result:
        node = desk.nodes[index]
        if node.child_count == 0:
            if node.visits == 0 or desk.node_count + trial.move_count > MAX_NODES:
                break
            expand(desk, index, trial)
        index = most_promising(desk, node)
        play(table, trial, desk.log, desk.nodes[index].move)
    return index


def expand(desk: Desk, index: int, state: State) -> None:
    shuffle_moves(state, desk.dice)
    desk.nodes[index].first_child = desk.node_count
    desk.nodes[index].child_count = state.move_count
    for each in range(state.move_count):
        add_node(desk, state.moves[each], state.mover, index)


def add_node(desk: Desk, move: int, mover: int, parent: int) -> None:
    node = desk.nodes[desk.node_count]
    node.move, node.mover, node.parent = move, mover, parent
    node.first_child = node.child_count = node.visits = 0
    node.reward = 0.0
    desk.node_count += 1


def most_promising(desk: Desk, parent: Node) -> int:
    best, best_bound = parent.first_child, -2.0
    doubt = logarithm(parent.visits + 1)
    for index in range(parent.first_child, parent.first_child + parent.child_count):
        child = desk.nodes[index]
        if child.visits == 0:
            return index
        bound = child.reward / child.visits + EXPLORATION * math.sqrt(doubt / child.visits)
        if bound > best_bound:
            best, best_bound = index, bound
    return best


def first_players_reward(table: Table, state: State, steps: int) -> float:
    """From -1 for a loss to 1 for a win."""
    if state.result == Result.PLAYING:
        ahead = lead(table, state, 0)
        return 0.9 * ahead / (abs(ahead) + 200)
    if state.result >= Result.DRAW:
        return 0.0
    reward = 1.0 if state.result == win_for(0) else -1.0
    for _ in range(steps):
        reward *= HASTE
    return reward


def back_up(desk: Desk, index: int, reward: float) -> None:
    while True:
        node = desk.nodes[index]
        node.visits += 1
        node.reward += reward if node.mover == 0 else -reward
        if index == 0:
            return
        index = node.parent


def most_visited(desk: Desk) -> Node:
    root = desk.nodes[0]
    best = desk.nodes[root.first_child]
    for index in range(root.first_child, root.first_child + root.child_count):
        child = desk.nodes[index]
        if child.visits > best.visits or (
            child.visits == best.visits and child.reward > best.reward
        ):
            best = child
    return best


def logarithm(number: int) -> float:
    """The natural logarithm to three decimals. `math.log` would differ from host to host."""
    value, halvings = 1.0 * number, 0
    while value >= 2.0:
        value /= 2.0
        halvings += 1
    ratio = (value - 1.0) / (value + 1.0)
    square = ratio * ratio
    return halvings * 0.6931471805599453 + 2.0 * ratio * (
        1.0 + square / 3.0 + square * square / 5.0
    )
