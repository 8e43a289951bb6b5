import type { Language } from './language';

export const hu: Language = {
  code: 'hu',
  name: 'Hungarian',
  things: {
    // A noun stays singular after a number.
    numbers: ['két kettő mindkét', 'három', 'négy', 'öt', 'hat', 'hét', 'nyolc', 'kilenc', 'tíz'],
    several: 'néhány pár',
    plurals: '>k >ok >ek >kat >okat >eket a>ák a>ákat t>kat t>ket',
    anyFile: 'fájl{,t,ok,okat} {dokumentum,másolat}{,ot,ok,okat} anyag{,ot} verzió{,t}',
    officeFile: 'táblázat{,ot} prezentáció{,t} diasor{,t}',
    merged: 'egyben egyetlen összefűzve',
    contactCard: 'névjegy{,et,kártya} elérhetőség{,ét} telefonszám{,át}',
    publicKey: 'nyilvános_kulcs{,ot,om}',
  },
  cues: {
    herewith:
      'csatol{om,ok,juk,unk} mellékel{em,ek,jük,ünk} mellékelten csatoltan {csatolva,mellékelve,mellékelten,csatoltan,mellékletben,csatolmányban}_{küldöm,küldjük,küldök,megküldöm} küldöm_{csatolva,mellékelve,mellékelten}',
    attached:
      'csatolva~ mellékelve csatolt mellékelt csatol{tam,tuk,tunk} mellékel{tem,tük} mellékletben csatolmányban mellékletekben {melléklet,csatolmány}ként {lásd,ld}_{melléklet,a_mellékletet,csatolmány} melléklet_szerint mell csat',
    attach: 'csatol{ni,d,j,ja,jon,ják,nád,ná,tad,ta,jam,andó} mellékel{ni,d,je,jen,ted,te}',
    attachment: 'melléklet{,et,ek,eket,e,tel,ét} csatolmány{,t,ok,okat,a} csatolmánnyal',
    here: 'itt íme itt_{van,vannak,a,az,is_van} tessék',
    sending: 'küld{öm,ök,jük,ünk} {át,meg,vissza}küld{öm,jük} továbbít{om,juk} benyújtom',
    file: 'fájl{,t,ok,okat,ban} dokumentum{,ot,ok,okat,ban} másolat{,ot,át,a} táblázat{,ot,ban} prezentáció{,t} diasor{,t} önéletrajz{,ot,om,omat} sablon{,t} irat{ot,okat} motivációs_level{em,emet} pdf_{et,ben} excelt',
    picture:
      'kép{,et,ek,eket,en} fotó{,t,k,kat,n} fénykép{,et,ek,eket} képernyő{kép,képet,képen,fotó,fotót} {rajz,alaprajz}{,ot} ábr{a,át} térkép{,et} logó{,t} felvétel{,t}',
    document:
      'száml{a,át,ák,ákat,án} {szerződés,jelentés,igazolás,meghatalmazás,költségvetés,megrendelés,visszaigazolás,kimutatás,beosztás,elszámolás}{,t} szerződésben {ajánlat,árajánlat,nyilatkozat,űrlap,anyag,változat,bizonylat,javaslat,kézirat,dolgozat,program}{,ot} {jegyzőkönyv,terv,tervezet,kérdőív,napirend,lelet}{,et} {list,árlist,nyugt}{a,át} {verzió,meghívó,beszámoló,összefoglaló,tájékoztató}{,t} jegy{ek,eket} jegyzet{et,eket,eimet} kérel{em,met} anyagokat',
    send: '{,el,át,meg}küld{eni,d,je} küld{j,jön,enéd,ené,jem} {el,át}küldenéd megküldését',
    sent: '{,el,át,meg}küld{tem,tük,te,ted} {,el,át,meg}küldött továbbítottam',
    included: 'hozzáadtam beletettem',
    see: 'lásd ld nézd nézze nézz talál{od,ja,ható,hatók,játok,sz} látható',
    review:
      'ellenőriz{d,ze,ni} átnézni aláír{ni,ásra} {írd,írja}_alá {töltsd,töltse}_ki kitölteni olvasd nyomtasd jóváhagyásra véleményezésre',
    revised: 'aláírt aláírva javított frissített módosított kitöltött kitöltve új végleges legújabb',
    agreed: 'megbeszéltek_szerint ahogy_{ígértem,megbeszéltük,kérted} ígért kért kérésének_megfelelően',
    shows: 'tartalmazza mutatja látszik',
    made: 'elkészítettem készítettem összeállítottam beszkenneltem',
    please: 'kérem kérlek kérjük légy_szíves légyszi szíveskedjen',
    request: 'tudnád tudná tudnál el_tudod ne_felejts{d,e} kérnék kérném kérek',
    need: 'kell kellene kéne szükség{,es,em,ünk} várom várjuk hiányzik elég',
    not: 'nem ne nincs nincsen sem se nélkül semmi{,t} soha nem_{csatolom,küldöm,csatoltam,mellékelem}',
    thanks: 'köszön{öm,jük,et} köszi kösz',
    will: 'fog{om,ok,juk,ja} lesz majd {el,át}küldöm_majd',
    later: 'holnap később hamarosan este amint jövő következő külön utólag',
    earlier: 'tegnap már korábban korábbi előző múlt',
    day: 'hétfő{,n} kedd{,en} szerd{a,án} csütörtök{,ön} péntek{,en,ig} szombaton vasárnap hétvégén reggel',
    now: 'most újra ismét ezúttal ezúton még_egyszer',
    if: 'ha amikor amennyiben',
    forgot: 'elfelejtettem lemaradt elnézést bocs{,i,ánat}',
    received:
      '{,meg}kap{tam,tuk} megérkezett érkezett megjött jött megnyitni nyílik {el,}olvastam {meg,át}néztem láttam látom',
    problem: 'sérült üres hib{a,ás} rossz sajnos túl_nagy olvashatatlan',
    praise: 'jó jól szuper remek szép{,ek} rendben tökéletes',
    below: 'alább{,i} lent lentebb fent{,i}',
    elsewhere:
      'link{,et,en} mappá{ban,ba} honlap{on,ján} weboldalon szerveren felhőbe drive postán futárral feltöltöttem',
    detail: 'cím{,em,ünk} szám{,om} telefonszám{,om} számlaszám{,om,ot} kérdés ötlet jelszó kód üdvözletem{,et}',
    general: 'mindig általában gyakran automatikusan',
    ask: 'mit miért hogyan hol mikor melyik milyen',
    message: 'levél{,ben} level{et,emben} {,e_}mail{,ben,t} email{,ben} üzenet{,et,ben}',
    thisMail: 'levelemhez jelen_{levél,levélhez,levelemhez} ehhez_a_levélhez',
    I: 'én mi',
    me: 'nekem nekünk engem',
    my: 'saját',
    you: 'te neked nektek ön önnek önöknek téged',
    your: 'tőled öntől általad az_ön',
    they: 'ő ők neki',
    this: 'ez ezt ezek{,et} ebben',
    it: 'azt',
    the: 'a az',
    a: 'egy két néhány pár mindkét összes',
    be: 'van vannak',
    was: 'volt{,ak}',
    for: 'részére számára miatt',
    with: 'együtt',
    of: 'után között',
    and: 'és is valamint illetve',
    but: 'de viszont ezért így',
    abbreviation: 'pl kb dr tel ill ún sz',
    plain: `hogy vagy mert mint igen csak még nagyon talán pedig akkor úgy ahogy ott oda ide meg el be ki fel le át vissza rá előtt alatt mellett szerint óta
      ami amit aki amely valami valaki minden mindent mindenki mindenkinek más másik sok sokat több kicsit kis nagy egész első
      vagyok vagyunk leszek leszünk lenne legyen lehet tud tudok tudom tudsz tudunk tudod szeretnék szeretném akarok gondolom szerintem remélem
      jön jövök jössz megyek megy menni érek hívj hívlak hívom szólj szólok írj írok jelezd beszéljük beszélünk találkozunk marad kezdődik megfelel ráérsz
      ma mai nap napot napon héten hét hónap év idő időpont óra órakor perc percet délután délelőtt ebéd kor
      szia sziasztok kedves tisztelt üdv üdvözlettel tisztelettel boldog kívánok előre szépen
      megbeszélés{,en} találkozó munka irodában otthon itthon haza iskola gyerekek választ kapcsolatban esetén
      velem veled vele nálam nálunk róla benne biztos persze tényleg kész szabad beteg inkább mégis tíz kések őket nélkülem hagytam foglaltam`,
  },
  phrases: {
    prefixes: { reply: 'vá', forward: 'továbbítás' },
    banners: { reply: 'eredeti_{üzenet,levél}', forward: 'továbbított_{üzenet,levél,levél_kezdete}' },
    fields: {
      from: 'feladó',
      to: 'címzett',
      copy: 'másolat{,ot_kap} válaszcím',
      date: 'dátum',
      sent: 'elküldve küldve',
      subject: 'tárgy',
    },
    wrote: '{,ezt_}írta',
    clientNotes: 'küldve küldtem',
    devices: 'iphone_{omról,ról} ipadről telefon{omról,ról} okostelefon* eszköz{ömről,ről}',
    imageLabels: 'kép',
    fileTraces: 'automatikusan_generált_leírás',
    screenshots: 'képernyő{kép,fotó}',
    greetings: 'szia sziasztok kedves tisztelt jó_{napot,reggelt}',
    signOffs: '{,köszönettel_és_,baráti_}üdvözlettel üdv tisztelettel köszönettel köszönöm köszi szép_napot',
    enclosures: 'melléklet{,ek} csatolmány{,ok}',
    handsOver: 'csatol{om,va,tam,tan,juk} mellékel{em,ve,ten,tem,jük} mellékletben küldöm',
    answersInQuote: 'pirossal kékkel zölddel színessel {válaszaim,válaszok}_{lent,alább}',
    slips: 'lemaradt elfelejtettem most_már_{csatolmánnyal,melléklettel}',
    legal: {
      thisMessage: '{ez_az,jelen,ezen,ezt_az}_{üzenet*,e_mail,email} ez_a_levél',
      anyFiles: '{bármely,annak,esetleges,összes}_{melléklet*,csatolmány*}',
      confidential: 'bizalmas*',
      addressee: 'címzett*',
      inError: 'tévedésből tévesen',
      forbidden: 'tilos jogosulatlan*',
    },
  },
};
