#include "server/gateway.hpp"

#include <set>

#include "server/headers.hpp"
#include "server/limits.hpp"
#include "server/native_platform.hpp"
#include "service/test_service.hpp"

namespace sambiki {
namespace {

class GatewayTest : public ServiceTest {
 protected:
  void configure(Gateway::Options options) {
    const PageFiles files{{"index.html", "<h1>Hi</h1>"}, {"assets/a.js", std::string(1000, ';')}};
    gateway.emplace(*service, Page(files), log, std::move(options));
  }

  void SetUp() override {
    configure({home_names("Den.example"), std::nullopt, ServerLimits().requests});
  }

  static HttpRequest get(std::string target) {
    return {.peer = "127.0.0.1", .method = "GET", .target = std::move(target), .host = "localhost"};
  }

  /// The code of the refusal, if there is one.
  std::string verdict(const HttpRequest& request) {
    const auto admitted = gateway->admit(request);
    return admitted ? "" : admitted.error().code;
  }

  std::string verdict(const char* host, const char* origin) {
    HttpRequest request = get("/api/server");
    request.host = host;
    request.origin = origin;
    return verdict(request);
  }

  HttpResponse fetch(const HttpRequest& request) {
    HttpResponse answer{.status = 0};
    gateway->handle(request, [&](HttpResponse response) { answer = std::move(response); });
    platform.settle();
    return answer;
  }

  static std::string header(const HttpResponse& response, std::string_view name) {
    for (const auto& [key, value] : response.headers) {
      if (key == name) return value;
    }
    return "";
  }

  std::string logged;
  Log log{[this](const std::string& line) { logged += line; }};
  std::optional<Gateway> gateway;
};

TEST_F(GatewayTest, AnswersOnlyToItsOwnNames) {
  for (const char* host :
       {"localhost:8080", "LOCALHOST", "127.0.0.1:1", "192.168.1.20:8080", "[::1]:8080",
        "den.local:8080", "Den.fritz.box:8080", "den.lan.", "den.example"}) {
    EXPECT_EQ(verdict(host, ""), "") << host;
  }
  for (const char* host :
       {"evil.example", "localhost.evil.example", "127.0.0.1.evil.example",
        "localhost:80@evil.example", "evil.example@localhost", "den.evil.example", ""}) {
    EXPECT_EQ(verdict(host, ""), "bad_host") << host;
  }
}

TEST_F(GatewayTest, ServesOnlyItsOwnPages) {
  EXPECT_EQ(verdict("localhost:8080", "http://localhost:8080"), "");
  for (const char* origin : {"http://evil.example", "null", "http://localhost:8081"}) {
    EXPECT_EQ(verdict("localhost:8080", origin), "bad_origin") << origin;
  }
}

TEST_F(GatewayTest, BehindAProxyKnowsItsPublicNameAndTellsClientsApart) {
  configure({{}, *parse_public_url("https://games.example.org/monkeys"), {.burst = 2}});
  EXPECT_EQ(verdict("games.example.org", "https://games.example.org"), "");
  EXPECT_EQ(verdict("127.0.0.1:8080", "https://games.example.org"), "");
  EXPECT_EQ(verdict(get("/")), "too_many_requests");

  const auto from = [&](const char* peer, const char* forwarded_for) {
    HttpRequest request = get("/");
    request.peer = peer;
    request.forwarded_for = forwarded_for;
    return verdict(request);
  };
  EXPECT_EQ(from("127.0.0.1", "192.0.2.7"), "");
  EXPECT_EQ(from("127.0.0.1", "192.0.2.8, 192.0.2.7"), "");
  EXPECT_EQ(from("127.0.0.1", "192.0.2.9, 192.0.2.7"), "too_many_requests");
  EXPECT_EQ(from("192.0.2.7", "192.0.2.10"), "too_many_requests");

  EXPECT_EQ(from("127.0.0.1", "2001:db8:0:1::1"), "");
  EXPECT_EQ(from("127.0.0.1", "2001:db8:0:1::2"), "");
  EXPECT_EQ(from("127.0.0.1", "2001:db8:0:1::3"), "too_many_requests");
  EXPECT_EQ(from("127.0.0.1", "2001:db8:0:2::3"), "");
}

TEST_F(GatewayTest, ReadsATokenFromEitherPlaceAndNeverLogsIt) {
  const Party party = start({{"scenario", 1}});
  HttpRequest request = get(party.path);
  request.authorization = "bearer  " + party.tokens[1];
  EXPECT_EQ(Json::parse(fetch(request).body)["seat"], 1);
  request.authorization = "Basic " + party.tokens[1];
  EXPECT_EQ(fetch(request).status, 401U);
  request.authorization = "";
  request.subprotocols = {"sambiki", "token." + party.tokens[2]};
  EXPECT_EQ(Json::parse(fetch(request).body)["seat"], 2);

  const Json line = Json::parse(logged);
  EXPECT_EQ(line["route"], "/api/rooms/*");
  EXPECT_EQ(line["status"], 401);
  EXPECT_EQ(logged.find(party.tokens[1]), std::string::npos);
}

TEST_F(GatewayTest, AFloodOfRefusalsDoesNotFloodTheLog) {
  for (int request = 0; request < 2000; ++request) fetch(get("/nothing"));
  EXPECT_LT(std::ranges::count(logged, '\n'), 1000);
}

TEST_F(GatewayTest, ServesThePageCompressedCachedAndUnderAStrictPolicy) {
  const HttpResponse index = fetch(get("/?from=phone"));
  EXPECT_EQ(index.body, "<h1>Hi</h1>");
  EXPECT_EQ(header(index, "Cache-Control"), "no-cache");
  EXPECT_TRUE(header(index, "Content-Security-Policy").starts_with("default-src 'self';"));
  EXPECT_EQ(header(index, "Content-Security-Policy").find("unsafe"), std::string::npos);

  HttpRequest request = get("/assets/a.js");
  EXPECT_EQ(fetch(request).body.size(), 1000U);
  request.accept_encoding = "gzip, br";
  const HttpResponse packed = fetch(request);
  EXPECT_EQ(header(packed, "Content-Encoding"), "gzip");
  EXPECT_LT(packed.body.size(), 100U);
  request.if_none_match = header(packed, "ETag");
  EXPECT_EQ(fetch(request).status, 304U);
  EXPECT_EQ(fetch(get("/assets/../index.html")).status, 404U);
}

TEST_F(GatewayTest, CompressesOnlyForThoseWhoWantIt) {
  HttpRequest request = get("/assets/a.js");
  const auto packed = [&](const char* accept_encoding) {
    request.accept_encoding = accept_encoding;
    return header(fetch(request), "Content-Encoding") == "gzip";
  };
  for (const char* yes : {"GZIP", "br, gzip;q=0.001", "*", "*;q=0, gzip", "gzip; q=1.0"}) {
    EXPECT_TRUE(packed(yes)) << yes;
  }
  for (const char* no : {"", "gzip;q=0", "br, gzip ; Q=0.000", "*, gzip;q=0", "*;q=0", "nogzip"}) {
    EXPECT_FALSE(packed(no)) << no;
  }
}

TEST_F(GatewayTest, FindsItsTagInAListWeakOrNot) {
  HttpRequest request = get("/");
  const std::string tag = header(fetch(request), "ETag");
  for (const std::string& list : {"\"a\", " + tag + ", \"b\"", tag.substr(2), std::string("*")}) {
    request.if_none_match = list;
    EXPECT_EQ(fetch(request).status, 304U) << list;
  }
  request.if_none_match = "\"0" + tag.substr(3);
  EXPECT_EQ(fetch(request).status, 200U);
}

TEST_F(GatewayTest, AWrongMethodIsToldTheRightOnes) {
  EXPECT_EQ(header(fetch(get("/api/rooms")), "Allow"), "POST");
  HttpRequest request = get("/api/groups/abc");
  request.method = "POST";
  EXPECT_EQ(header(fetch(request), "Allow"), "DELETE, GET, HEAD, PATCH");
}

TEST_F(GatewayTest, AnUnknownNameGetsAPageInABrowserAndJsonElsewhere) {
  HttpRequest request = get("/");
  request.host = "den.unknown-router.example";
  const Error error = gateway->admit(request).error();
  EXPECT_EQ(Json::parse(gateway->refuse(request, error).body)["error"], "bad_host");
  request.accept = "text/html,*/*;q=0.8";
  const HttpResponse page = gateway->refuse(request, error);
  EXPECT_EQ(page.status, 403U);
  EXPECT_TRUE(header(page, "Content-Type").starts_with("text/html"));
}

TEST(ServerHeaders, ADateIsWrittenAsHttpSays) {
  EXPECT_EQ(http_date(std::chrono::seconds(784'111'777)), "Sun, 06 Nov 1994 08:49:37 GMT");
}

TEST(ServerAddress, APublicUrlIsTidiedOrRefused) {
  EXPECT_EQ(parse_public_url("HTTPS://Games.Example.org:443")->text(),
            "https://games.example.org/");
  EXPECT_EQ(parse_public_url("http://[::1]:81/Monkeys")->text(), "http://[::1]:81/Monkeys/");
  for (const char* url :
       {"games.example.org", "ftp://a", "https://", "https://a/?b", "https://a b"}) {
    EXPECT_FALSE(parse_public_url(url)) << url;
  }
}

TEST(ServerAddress, InvitationsPreferTheHomeNetwork) {
  EXPECT_EQ(home_address({{"lo", "127.0.0.1"},
                          {"docker0", "172.17.0.1"},
                          {"virbr0", "192.168.122.1"},
                          {"wlp2s0", "10.0.0.14"}}),
            "10.0.0.14");
  EXPECT_EQ(home_address({{"eth0", "203.0.113.5"}, {"wlan0", "192.168.1.9"}}), "192.168.1.9");
  EXPECT_EQ(home_address({{"lo", "127.0.0.1"}}), std::nullopt);
}

TEST(ServerPlatform, TokensAreFreshAndTheirDigestIsBlake2b) {
  Log log([](const std::string&) {});
  NativePlatform platform([](const auto&) {}, log);
  std::set<std::string> tokens;
  for (int token = 0; token < 100; ++token) tokens.insert(random_token(platform));
  EXPECT_EQ(tokens.size(), 100U);
  // Saved rooms hold these digests, so another hash would unseat everybody.
  EXPECT_EQ(platform.hash("abc"),
            "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
}

}  // namespace
}  // namespace sambiki
