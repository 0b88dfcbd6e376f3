#include <algorithm>
#include <cctype>
#include <set>
#include <string>

#include "service/test_service.hpp"

namespace sambiki {
namespace {

using AboutRoutes = ServiceTest;

/// "GET /api/rooms/*" from "get" and "/api/rooms/{code}".
std::string as_the_router_has_it(std::string method, std::string path) {
  std::ranges::transform(method, method.begin(), [](char c) { return std::toupper(c); });
  for (auto open = path.find('{'); open != std::string::npos; open = path.find('{')) {
    path.replace(open, path.find('}') - open + 1, "*");
  }
  return method + ' ' + path;
}

TEST_F(AboutRoutes, TheDescriptionHasExactlyTheRoutersRoutes) {
  const Json description = call("GET", "/api/openapi.json").body;
  std::set<std::string> described;
  for (const auto& path : description.at("paths").items()) {
    for (const auto& part : path.value().items()) {
      if (part.key() != "parameters")
        described.insert(as_the_router_has_it(part.key(), path.key()));
    }
  }
  std::set<std::string> served;
  for (const Router::Route& route : service->router().routes()) {
    served.insert(route.method + ' ' + route.pattern);
  }
  EXPECT_EQ(described, served);
}

TEST_F(AboutRoutes, ServesTheScenarioSchemaAndItsHealth) {
  EXPECT_EQ(call("GET", "/api/scenario.schema.json").body["title"], "Scenario");
  EXPECT_EQ(call("GET", "/health").body["status"], "ok");
}

}  // namespace
}  // namespace sambiki
