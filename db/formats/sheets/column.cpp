#include "db/formats/sheets/column.hpp"

#include <map>

#include "model/text.hpp"

namespace ohhell {
namespace {

struct ColumnHeadings {
    Column column;
    /// In the form that text::skeleton() gives, with the least ambiguous first.
    std::string_view words;
};

constexpr auto heading_words = std::to_array<ColumnHeadings>(
    {{Column::game,
      "game gamenumber gameno gameid gamenr match spiel spielnr spielnummer partie partida juego spel potje"},
     {Column::date,
      "date gamedate dateplayed playedon playdate started datum spieldatum fecha day tag jour dia dag when "
      "year jahr annee ano jaar"},
     {Column::rules, "rules ruleset regeln regles reglas regels"},
     {Column::round,
      "round roundnumber roundno roundnr handnumber handno rnd rd runde rundennr manche ronda ronde tour "
      "hand "
      "deal donne mano no nr"},
     {Column::cards,
      "cards cardsdealt handsize numberofcards numcards noofcards cardcount cardsperplayer karten kartenzahl "
      "anzahlkarten cartes nombredecartes cartas kaarten aantalkaarten dealt"},
     {Column::trump, "trump trumps trumpsuit trumpf atout triunfo triunfos pinta troef suit"},
     {Column::dealer,
      "dealer isdealer geber kartengeber donneur repartidor dador reparte deler gever dealtby"},
     {Column::seat, "seat playerposition seatorder sitz sitzplatz siege asiento stoel zitplaats"},
     {Column::player, "player playername spieler spielername joueur jugador speler name nom nombre naam who"},
     {Column::bid,
      "bid bids tricksbid bidtricks ansage gebot vorhersage angesagt annonce contrat pari enchere apuesta "
      "apuestas pedidas bod bieding geboden voorspelling voorspeld gevraagd "
      "call called prediction predicted guess bet tipp"},
     {Column::tricks,
      "tricks trickstaken trickswon tricksmade taken stiche plis plisfaits levees bazas bazasganadas slagen "
      "won took got actual gemacht faits realise hechas ganadas gehaald behaald made"},
     {Column::bonus, "bonus bonuspoints bonuspunkte bonificacion bonuspunten"},
     {Column::adjustment, "adjustment adjust ajustement ajuste korrektur anpassung correctie aanpassing"},
     {Column::points, "points handscore roundscore roundpoints handpoints pts punkte puntos punten"},
     {Column::total,
      "total runningtotal running cumulative cumulativescore totalscore runningscore totalpoints finalscore "
      "gesamt gesamtpunkte summe cumul acumulado totaal stand"},
     {Column::uuid, "uuid"},
     {Column::status, "status"},
     {Column::foul, "foul"},
     {Column::note,
      "note notes comment comments notiz notizen bemerkung commentaire remarque nota notas opmerking notitie "
      "remark remarks bemerkungen commentaires remarques comentarios opmerkingen"},
     {Column::rules_toml, "rulestoml"},
     {Column::score, "score scores puntuacion punktzahl"}});

bool is_among(std::string_view words, std::string_view word) {
    if (word.size() > words.size()) return false;
    const std::string bare = text::skeleton(word);
    return !bare.empty() && (' ' + std::string(words) + ' ').find(' ' + bare + ' ') != std::string::npos;
}

}  // namespace

std::optional<Heading> read_heading(std::string_view heading) {
    static const auto known = [] {
        std::map<std::string, Heading> all;
        for (const auto& [column, words] : heading_words) {
            int rank = 0;
            for (const std::string& word : text::split(words, ' ')) all[word] = {column, rank++};
        }
        return all;
    }();
    constexpr std::size_t longest = 120;
    if (heading.size() > longest) return std::nullopt;
    const auto found = known.find(text::tidy(heading) == "#" ? "nr" : text::skeleton(heading));
    if (found == known.end()) return std::nullopt;
    return found->second;
}

bool is_sum_word(std::string_view word) {
    return is_among(
        "total totals sum grandtotal subtotal final finalscore finalscores totalscore summe gesamt endstand "
        "totaux somme suma totales totaal eindstand som",
        word);
}

bool is_non_player_heading(std::string_view heading) {
    return is_sum_word(heading) ||
           is_among(
               "winner sieger gewinner gagnant vainqueur ganador winnaar location place where ort lieu lugar "
               "plaats rank rang platz duration minutes time "
               "dauer duree duracion duur players check diff difference over under overunder average avg "
               "mean wins id month day left rounds pot stake start end schnitt moyenne media gemiddelde",
               heading);
}

std::string suit_in_english(const std::string& word) {
    for (const auto& [english, others] :
         {std::pair{"spades", "pik pique piques picas schoppen"},
          {"hearts", "herz coeur cœur coeurs corazones harten"},
          {"diamonds", "karo carreau carreaux diamantes ruiten"},
          {"clubs", "kreuz treff trefle trefles treboles klaveren"},
          {"none", "ohne keintrumpf ohnetrumpf sansatout sans sa sintriunfo geen zondertroef geentroef"}}) {
        if (is_among(others, word)) return english;
    }
    return word;
}

}  // namespace ohhell
