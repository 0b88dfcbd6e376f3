#pragma once

namespace sambiki {

/// Joins lambdas for `std::visit`, so that a kind left out fails to compile.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace sambiki
