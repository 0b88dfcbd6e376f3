#include "server/log.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "server/native_platform.hpp"

namespace sambiki {

void Log::info(std::string_view event, std::initializer_list<Field> fields) {
  write("info", event, fields);
}

void Log::warn(std::string_view event, std::initializer_list<Field> fields) {
  if (warnings_.take(std::string(event), steady_time())) write("warn", event, fields);
}

void Log::write(std::string_view level, std::string_view event,
                std::initializer_list<Field> fields) {
  const auto now = system_time().count();
  nlohmann::ordered_json line{
      {"time", fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(now / 1000), now % 1000)},
      {"level", level},
      {"event", event}};
  for (const Field& field : fields) {
    std::visit([&](auto value) { line[std::string(field.first)] = value; }, field.second);
  }
  sink_(line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace sambiki
