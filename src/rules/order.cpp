#include "rules/order.hpp"

#include "rules/bounds.hpp"

namespace sambiki {
namespace {

Status test_order(const Clause& clause, const Clause::Counts& counts, const Bids& bids) {
  const auto reached = [&](int at) {
    const Clause bounds = bounds_clause(*clause.goals[at]);
    return bounds.test(bounds, {counts[at]}, bids);
  };
  const Status later = reached(0);
  if (later == Status::failed) return Status::met;
  return either(later == Status::met ? Status::failed : Status::open, reached(1));
}

}  // namespace

Clause order_clause(const Goal& later, const Goal& earlier) {
  return {test_order, RoundSet::all(), {&later, &earlier}, {&later, &earlier}, 2};
}

}  // namespace sambiki
