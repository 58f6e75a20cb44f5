"""Monte Carlo tree search with the UCB1 rule, and random playouts cut short by a guess."""

import math

from ..core.chance import cast
from ..core.speed import apart
from ..core.state import Count, Result, State, win_for
from ..game import Table, copy, play
from .appraisal import advantage
from .workspace import MAX_NODES, Node, Workspace, random_move, random_throw, shuffle_moves

EXPLORATION = 0.5
HORIZON = 16  # random moves in a playout
HASTE = 0.998  # each move shrinks a reward towards a draw, so that a near win is preferred


@apart
def mcts_move(table: Table, state: State, work: Workspace, budget: int) -> int:
    trial = work.frames[0].state
    work.node_count = 0
    add_node(work, 0, state.mover, 0)
    copy(table, state, trial)
    expand(work, 0, trial)
    work.steps = budget
    while work.steps > 0 and not work.log.stop:
        copy(table, state, trial)
        leaf = descend(table, trial, work)
        for _ in range(HORIZON):
            if trial.result:
                break
            if trial.throwing:
                move = random_throw(table.odds, work.generator)
            else:
                move = random_move(trial, work.generator)
            play(table, trial, work.log, move)
        steps = trial.counts[Count.PLY] - state.counts[Count.PLY]
        work.steps -= steps
        back_up(work, leaf, first_players_reward(table, trial, steps))
    return most_visited(work).move


def descend(table: Table, trial: State, work: Workspace) -> int:
    """Play down the tree to a node that has not been visited, or to the end of the game."""
    index = 0
    while not trial.result:
        node = work.nodes[index]
        if node.child_count == 0:
            if node.visits == 0 or work.node_count + trial.move_count > MAX_NODES:
                break
            expand(work, index, trial)
        if trial.throwing:
            index = node.first_child + cast(table.odds, work.generator)
        else:
            index = most_promising(work, node)
        play(table, trial, work.log, work.nodes[index].move)
    return index


def expand(work: Workspace, index: int, state: State) -> None:
    if not state.throwing:  # throws stay in the order of their odds
        shuffle_moves(state, work.generator)
    work.nodes[index].first_child = work.node_count
    work.nodes[index].child_count = state.move_count
    for each in range(state.move_count):
        add_node(work, state.moves[each], state.mover, index)


def add_node(work: Workspace, move: int, mover: int, parent: int) -> None:
    node = work.nodes[work.node_count]
    node.move, node.mover, node.parent = move, mover, parent
    node.first_child = node.child_count = node.visits = 0
    node.reward = 0.0
    work.node_count += 1


def most_promising(work: Workspace, parent: Node) -> int:
    best, best_bound = parent.first_child, -2.0
    doubt = logarithm(parent.visits + 1)
    for index in range(parent.first_child, parent.first_child + parent.child_count):
        child = work.nodes[index]
        if child.visits == 0:
            return index
        bound = child.reward / child.visits + EXPLORATION * math.sqrt(doubt / child.visits)
        if bound > best_bound:
            best, best_bound = index, bound
    return best


def first_players_reward(table: Table, state: State, steps: int) -> float:
    """From -1 for a loss to 1 for a win."""
    if state.result == Result.PLAYING:
        ahead = advantage(table, state, 0)
        return 0.9 * ahead / (abs(ahead) + 200)
    if state.result >= Result.DRAW:
        return 0.0
    reward = 1.0 if state.result == win_for(0) else -1.0
    for _ in range(steps):
        reward *= HASTE
    return reward


def back_up(work: Workspace, index: int, reward: float) -> None:
    while True:
        node = work.nodes[index]
        node.visits += 1
        node.reward += reward if node.mover == 0 else -reward
        if index == 0:
            return
        index = node.parent


def most_visited(work: Workspace) -> Node:
    root = work.nodes[0]
    best = work.nodes[root.first_child]
    for index in range(root.first_child, root.first_child + root.child_count):
        child = work.nodes[index]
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
