#include "db/formats/sheets/column.hpp"

#include <map>

#include "model/text.hpp"

namespace ohhell {
namespace {

// As text::skeleton() leaves them, in the order of Column, and the surest first.
constexpr std::array<std::string_view, column_names.size()> heading_words{
    "game gamenumber gameno gameid gamenr match spiel spielnr spielnummer partie partida juego spel potje",
    "date gamedate dateplayed playedon playdate started datum spieldatum fecha day tag jour dia dag when "
    "year jahr annee ano jaar",
    "rules ruleset regeln regles reglas regels",
    "round roundnumber roundno roundnr handnumber handno rnd rd runde rundennr manche ronda ronde tour hand "
    "deal donne mano no nr",
    "cards cardsdealt handsize numberofcards numcards noofcards cardcount cardsperplayer karten kartenzahl "
    "anzahlkarten cartes nombredecartes cartas kaarten aantalkaarten dealt",
    "trump trumps trumpsuit trumpf atout triunfo triunfos pinta troef suit",
    "dealer isdealer geber kartengeber donneur repartidor dador reparte deler gever dealtby",
    "seat playerposition seatorder sitz sitzplatz siege asiento stoel zitplaats",
    "player playername spieler spielername joueur jugador speler name nom nombre naam who",
    "bid bids tricksbid bidtricks ansage gebot vorhersage angesagt annonce contrat pari enchere apuesta "
    "apuestas pedidas bod bieding geboden voorspelling voorspeld gevraagd "
    "call called prediction predicted guess bet tipp",
    "tricks trickstaken trickswon tricksmade taken stiche plis plisfaits levees bazas bazasganadas slagen "
    "won took got actual gemacht faits realise hechas ganadas gehaald behaald made",
    "bonus bonuspoints bonuspunkte bonificacion bonuspunten",
    "adjustment adjust ajustement ajuste korrektur anpassung correctie aanpassing",
    "points handscore roundscore roundpoints handpoints pts punkte puntos punten",
    "total runningtotal running cumulative cumulativescore totalscore runningscore totalpoints finalscore "
    "gesamt gesamtpunkte summe cumul acumulado totaal stand",
    "uuid",
    "status",
    "foul",
    "note notes comment comments notiz notizen bemerkung commentaire remarque nota notas opmerking notitie "
    "remark remarks bemerkungen commentaires remarques comentarios opmerkingen",
    "rulestoml",
    "score scores puntuacion punktzahl"};

bool is_among(std::string_view words, std::string_view word) {
    if (word.size() > words.size()) return false;
    const std::string bare = text::skeleton(word);
    return !bare.empty() && (' ' + std::string(words) + ' ').find(' ' + bare + ' ') != std::string::npos;
}

}  // namespace

std::optional<Heading> read_heading(std::string_view heading) {
    static const auto known = [] {
        std::map<std::string, Heading> all;
        for (std::size_t column = 0; column < heading_words.size(); ++column) {
            int rank = 0;
            for (const std::string& word : text::split(heading_words.at(column), ' '))
                all[word] = {static_cast<Column>(column), rank++};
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

bool is_aside(std::string_view heading) {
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
