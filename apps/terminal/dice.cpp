#include "terminal/dice.hpp"

#include <span>

#include <fmt/format.h>

#include "system/process.hpp"

namespace sambiki {
namespace {

Rng::Entropy system_entropy() {
  Rng::Entropy entropy{};
  secure_random(std::as_writable_bytes(std::span(entropy)));
  return entropy;
}

}  // namespace

Rng Dice::next() { return seed_ ? Rng(*seed_, drawn_++) : Rng(system_entropy()); }

std::string fresh_id() {
  const Rng::Entropy entropy = system_entropy();
  return fmt::format("{:016x}{:016x}", entropy[0], entropy[1]);
}

}  // namespace sambiki
