#include "engine/formats/attack_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/formats/files.hpp"

namespace panelfall {
namespace {

Frame read_time(const Json& json) {
    return json.integer(0, max_frames);
}

Attack read_listed_chain(const Json& json, const Json& chain) {
    Attack attack;
    for (const Json& time : chain.items()) attack.chain_rows.push_back(read_time(time));
    if (attack.chain_rows.empty()) chain.fail("a chain needs at least one frame");
    std::sort(attack.chain_rows.begin(), attack.chain_rows.end());
    attack.time = json["chainEndTime"].integer(attack.chain_rows.back(), max_frames);
    return attack;
}

Attack read_regular_chain(const Json& json, const Json& chain) {
    const Frame start = read_time(json["startTime"]);
    const int rows = json["height"].integer(1, Piece::max_height);
    const Frame interval = chain.integer(0, (max_frames - start) / rows);
    Attack attack;
    for (int row = 0; row < rows; ++row) attack.chain_rows.push_back(start + row * interval);
    const Frame last = attack.chain_rows.back();
    attack.time = last + json["chainEndDelta"].integer(0, max_frames - last);
    return attack;
}

Attack read_attack(const Json& json) {
    if (const std::optional<Json> chain = json.find("chain")) {
        if (chain->is_array()) return read_listed_chain(json, *chain);
        if (chain->is_number()) return read_regular_chain(json, *chain);
        if (chain->raw() != false) chain->fail("expected a list of frames, a number or false");
    }
    return {.time = read_time(json["startTime"]),
            .width = json["width"].integer(1, board_columns),
            .height = json.integer_or("height", 1, 1, Piece::max_height),
            .metal = json.boolean_or("metal", false)};
}

}  // namespace

bool is_attack_file(const Json& json) {
    return json.is_object() && json.has("attackPatterns");
}

AttackPlan read_attacks(const Json& json) {
    const Json list = json["attackPatterns"];
    AttackPattern pattern{
        .name = json.text_or("name", ""),
        .delay_before_start = json.integer_or("delayBeforeStart", 0, 0, max_frames),
        .delay_before_repeat = json.integer_or("delayBeforeRepeat", 0, 0, max_frames),
        .metal_queues_as_plain = json.boolean_or("mergeComboMetalQueue", false),
        .queue_limit = !json.boolean_or("disableQueueLimit", false),
        .attacks = {}};
    std::size_t moves = 0;
    for (const Json& item : list.items()) {
        pattern.attacks.push_back(read_attack(item));
        moves += 1 + pattern.attacks.back().chain_rows.size();
        if (moves > max_attack_moves) {
            list.fail(fmt::format("more than {} slabs and chain rows", max_attack_moves));
        }
    }
    try {
        return AttackPlan(std::move(pattern));
    } catch (const std::invalid_argument& error) {
        list.fail(error.what());
    }
}

AttackPlan parse_attacks(std::string_view text) {
    return read_attacks(Json::parse(text));
}

AttackPlan load_attacks(const std::filesystem::path& file) {
    return parse_file(file, parse_attacks);
}

nlohmann::ordered_json attacks_json(const AttackPattern& pattern) {
    auto list = nlohmann::ordered_json::array();
    for (const Attack& attack : pattern.attacks) {
        if (attack.chain_rows.empty()) {
            list.push_back({{"startTime", attack.time},
                            {"width", attack.width},
                            {"height", attack.height},
                            {"metal", attack.metal}});
        } else {
            list.push_back({{"chain", attack.chain_rows}, {"chainEndTime", attack.time}});
        }
    }
    return {{"name", pattern.name},
            {"delayBeforeStart", pattern.delay_before_start},
            {"delayBeforeRepeat", pattern.delay_before_repeat},
            {"mergeComboMetalQueue", pattern.metal_queues_as_plain},
            {"disableQueueLimit", !pattern.queue_limit},
            {"attackPatterns", std::move(list)}};
}

}  // namespace panelfall
