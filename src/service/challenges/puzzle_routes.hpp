#pragma once

#include "lab/puzzles/puzzle.hpp"
#include "room/series.hpp"
#include "service/groups/group_handlers.hpp"
#include "service/http/router.hpp"

namespace sambiki {

Result<Response> list_puzzles(const GroupCall& call);

/// Judges a move, explains the answer, and notes a puzzle that is solved.
Result<Response> answer_puzzle(const GroupCall& call);

/// A practice game from its position, with fresh rolls.
Result<GamePlan> plan_puzzle(const Puzzle* puzzle);

/// A puzzle as its seat sees it.
void add_puzzle_routes(Router& router, const ServiceParts& parts);

}  // namespace sambiki
