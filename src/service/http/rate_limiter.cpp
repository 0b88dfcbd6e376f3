#include "service/http/rate_limiter.hpp"

#include <algorithm>
#include <iterator>

namespace sambiki {

double RateLimiter::tokens(const std::string& client, std::chrono::milliseconds now) const {
  const auto found = buckets_.find(client);
  if (found == buckets_.end()) return rate_.burst;
  // A clock that was set back must not empty the bucket.
  const double waited =
      std::max(0.0, std::chrono::duration<double>(now - found->second.time).count());
  return std::min(rate_.burst, found->second.tokens + waited * rate_.per_second);
}

bool RateLimiter::allows(const std::string& client, std::chrono::milliseconds now) const {
  return tokens(client, now) >= 1;
}

bool RateLimiter::take(const std::string& client, std::chrono::milliseconds now) {
  const double held = tokens(client, now);
  const bool allowed = held >= 1;
  buckets_[client] = {allowed ? held - 1 : held, now};
  return allowed;
}

bool RateLimiter::borrow(const std::string& client, std::chrono::milliseconds now, double amount) {
  const double held = tokens(client, now);
  if (held >= 0) buckets_[client] = {held - amount, now};
  return held >= 0;
}

void RateLimiter::sweep(std::chrono::milliseconds now) {
  for (auto bucket = buckets_.begin(); bucket != buckets_.end();) {
    bucket = tokens(bucket->first, now) >= rate_.burst ? buckets_.erase(bucket) : std::next(bucket);
  }
}

}  // namespace sambiki
