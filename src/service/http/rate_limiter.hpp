#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

namespace sambiki {

struct Rate {
  double burst = 0;
  double per_second = 0;
};

/// A token bucket for each client.
class RateLimiter {
 public:
  explicit RateLimiter(Rate rate) : rate_(rate) {}

  [[nodiscard]] bool allows(const std::string& client, std::chrono::milliseconds now) const;

  /// Uses up one token, if the client has one.
  bool take(const std::string& client, std::chrono::milliseconds now);

  /// Uses up `amount`, even past what the client has, unless it is in debt already.
  bool borrow(const std::string& client, std::chrono::milliseconds now, double amount);

  /// Forgets the clients whose buckets have filled again, so that memory follows recent use.
  void sweep(std::chrono::milliseconds now);

 private:
  struct Bucket {
    double tokens = 0;
    std::chrono::milliseconds time{};
  };

  [[nodiscard]] double tokens(const std::string& client, std::chrono::milliseconds now) const;

  Rate rate_;
  std::unordered_map<std::string, Bucket> buckets_;
};

}  // namespace sambiki
