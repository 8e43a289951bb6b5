import type { Language } from './language';

export const fi: Language = {
  code: 'fi',
  name: 'Finnish',
  things: {
    numbers: ['kaksi molemmat', 'kolme', 'neljä', 'viisi', 'kuusi', 'seitsemän', 'kahdeksan', 'yhdeksän', 'kymmenen'],
    several: 'muutama{,n} pari useita',
    plurals: '>t >a >ä >ta >tä s>kset tti>tit e>eet e>etta',
    anyFile: 'tiedosto{,t,a,n} asiakirja{,t,a,n} dokument{ti,it,tia} kopio{,t,ta} versio{,t,ta}',
    officeFile: 'taulukko taulukot esitys diat kalvot',
    parts: 'diaa kalvoa',
    merged: 'yhtenä yhdistetty{,nä} samassa',
    contactCard: 'käyntikortti yhteystiedot numero osoite',
    calendar: 'kutsu aikataulu',
    publicKey: 'julkinen_{avain,avaimeni} julkisen_avaimen',
  },
  cues: {
    herewith:
      'ohessa oheistan oheistamme liitän liitämme {laitan,lähetän,lähetämme,toimitan}_{liitteenä,ohessa} laitan_liitteeksi {liitteenä,ohessa}_on pistän_liitteeksi',
    attached:
      'liitteenä~ liitteinä liitteessä liitteissä liitteestä liitteistä {liitteenä,liitteessä}_olev{a,an,at,assa,asta} ohei{nen,sen,set,sessa,sesta,sta,sena} liitetty{,nä} oheistettu liitin liitimme oheistin laitoin_liitteeksi {ks,katso,kts}_{liite,liitteet} liitetiedostona olen_liittänyt',
    attach: 'liit{ä,tää,täkää,ätkö,täisitkö,ät,tänyt,ettävä,etään} liitteeksi oheistaa',
    attachment: 'liite liitte{et,en,itä,esi,eseen,ellä} liitettä liitetiedosto{,t,n,a,ja} liitteen_kanssa liitekin',
    here: 'tässä tässä_{on,ovat,tulee,se,ne} täs tässäpä ole_hyvä olkaa_hyvä',
    sending: 'lähetän lähetämme toimitan toimitamme välitän palautan laitan_tulemaan',
    file: 'tiedosto{,n,a,t,ja,ssa,sta,na} asiakirja{,n,t,a} dokument{ti,in,it,tia} kopio{,n,t,ta} taulukko taulukkoa tauluko{n,t,ssa} esitys esityksen diat kalvot ansioluettelo{,n,ni} skannaus pohja excel{in,issä}',
    picture:
      'kuv{a,an,at,ia,aa,assa,issa,asta,ista} valokuv{a,an,at,ia} kuvakaappau{s,ksen,ksessa} näyttökuva piirustu{s,kset,ksen} pohjakuva kartta kaavio tallenne',
    document:
      'lasku{,n,t,a,ssa,sta} {sopimu,tarjou,hakemu,todistu,luonno,ehdotu,vahvistu,tilau,vuokrasopimu,lääkärintodistu}{s,ksen,sta} sopimukse{t,ssa,sta} tarjouksesta hakemukseni raport{ti,in,tia,ista} kuit{ti,in,it,tia} lomak{e,keen,etta} {pöytäkirja,esityslista,lista,suunnitelma,ohjelma,valtakirja,muistio,versio,hinnasto,aikataulu,kutsu,lausunto,käsikirjoitus}{,t} pöytäkirjan listan suunnitelman valtakirjan muistion version hinnaston aikataulun budjet{ti,in} muistiinpano{t,ni} yhteenveto materiaali{,t,sta} ohje{,et} lip{pu,ut} verokort{ti,in} tiliote tilinpäätös artikkeli kirje työvuorolista',
    send: 'lähet{ä,tää,täkää,ätkö,täisitkö,täisittekö,änkö} toimit{a,taa,takaa} laita laittaa laitatko',
    sent: 'lähet{in,it,ti,imme,tänyt,etty,tämäsi,tämäni,tämästäsi} toimit{in,ettu} laitoin',
    included: 'mukana mukaan lisäsin',
    see: 'katso katsokaa ks kts löyd{ät,ätte} löytyy löytyvät vilkaise tutustu näet',
    review:
      'tarkist{a,aa,ettavaksi} allekirjoit{a,taa,ettavaksi} täyt{ä,tää} tulosta lue hyväksyttäväksi komment{oi,it,oitavaksi} tiedoksi',
    revised:
      '{päivitet,täytet}{ty,yn} {korjat,allekirjoitet,muokat}{tu,un} allekirjoitettuna uusi uuden uudet uusin lopullinen',
    agreed: 'kuten_{sovittu,sovimme,lupasin} sovitusti lupaamani pyytämä{si,nne} pyydetyt',
    shows: 'näkyy sisältää näyttää',
    made: 'tein tehnyt laadin kirjoitin skannasin kokosin',
    please: 'ystävällisesti pyydän pyydämme',
    request:
      'voi{tko,sitko,tteko,sitteko} saisinko saanko viitsitkö muista{,than} älä_unohda lähetäthän {laita,toimita}than',
    need: 'tarvits{en,emme,isin} tarvitaan pitää pitäisi täytyy puuttuu puuttui odotan riittää',
    not: 'ei en et emme eivät älä eikä enkä ilman mitään koskaan',
    thanks: 'kiitos kiitoksia kiitti kiitän',
    will: 'aion palaan tulen',
    later: 'huomenna myöhemmin pian illalla ensi seuraava{ssa,lla,an} heti_kun kunhan erikseen perässä',
    earlier: 'eilen jo aiemmin aikaisemmin viime edellise{ssä,n}',
    day: '{maanantai,tiistai,torstai,perjantai,lauantai,sunnuntai,keskiviikko}{,na} viikonloppuna aamulla ensi_kuun',
    now: 'nyt uudelleen uudestaan tällä_kertaa',
    if: 'jos kun mikäli',
    forgot: 'unohdin unohtui anteeksi sori pahoittelut',
    received: 'sain saimme saanut tuli tullut perille auki avata aukea luin katsoin vastaanotettu',
    problem: 'rikki vioittunut tyhjä virhe väärä valitettavasti liian',
    praise: 'hyvä{,ltä} hieno{,ja,a} loistava{,a} ihan{a,ia} kunnossa',
    below: 'alla alta yllä seuraavat',
    elsewhere:
      'link{ki,in,istä} kansio{ssa,sta,on} sivu{illa,ilta} verkkosivuil{la,ta} palvelimel{la,le} pilvessä intrassa postissa postitse latasin wilmassa',
    detail: 'osoit{e,teeni,teemme} numero{,ni} tilinumero{,ni} kysymys idea salasana koodi terveis{et,iä}',
    general: 'aina yleensä usein automaattisesti',
    ask: 'mitä mikä miten miksi missä kuka milloin',
    message: 'viesti{,n,ssä,stä,in} sähköposti{,n,ssa,lla}',
    thisMail: 'tämän_{viestin,sähköpostin} tähän_viestiin tässä_viestissä',
    I: 'minä mä me olen olemme',
    me: 'minulle mulle meille',
    my: 'minun mun meidän',
    you: 'sinä sä te sinulle sulle teille olet',
    your: 'sinun sun teidän sinulta teiltä lähettämänne liitteenä_lähettämä{si,nne} unohdit',
    they: 'hän he hänen heidän',
    this: 'tämä tämän tätä nämä',
    it: 'se sen sitä ne',
    a: 'yksi pari muutama kaksi molemmat kaikki',
    be: 'on ovat',
    was: 'oli olivat ollut',
    for: 'varten',
    with: 'kanssa',
    and: 'ja sekä myös',
    but: 'mutta joten',
    abbreviation: 'esim mm ns klo puh nro alv ko',
    plain: `että tai vai koska vaan kuin niin kyllä joo vain ihan aika vielä ehkä varmaan sitten siis kuitenkin tosi oikein hyvin paljon vähän lisää enää taas heti
      siellä täällä sinne tänne siitä siinä siihen tästä tähän tällä joka jotka jonka jotain joku jonkun kaikille muuta muut sama koko oma itse
      minulla mulla meillä sinulla sulla teillä minua sinua ole olla onko olisi oletko voi voin voimme voit voidaan voisi saa saada tulee tulla tule tuletko menee mennä menen
      tehdä teen otan ottaa käy käydä pääse pääsen ehdi ehdin tiedä tiedän haluan haluaisin toivottavasti sopii sopiiko onnistuu soita soitan kerro ilmoita nähdään jutellaan alkaa jää tarvitse
      tänään päivä päivän päivää viikko viikon viikolla kuun vuoden kello aikaa aikaan ajan tunnin minuuttia iltapäivällä ennen jälkeen asti mennessä aikana noin
      hei moi moikka terve huomenta hyvää mukavaa onnea terveisin ystävällisin tervetuloa
      kokous kokouksessa palaveri palaverissa töissä töihin toimistolla kotona kotiin koulu lapset asia asiaa asiasta vastaus tiedot paikalla myöhässä
      yhdessä takaisin pois läpi valmis selvä totta_kai tietysti mielestäni liittyen osalta {työn,työnsä,työni,opintojen,opiskelun}_ohessa kymmenen lounaan`,
  },
  phrases: {
    prefixes: { reply: 'vs', forward: 'vl' },
    banners: {
      reply: 'alkuperäinen_viesti',
      forward: 'välitetty_viesti{,_alkaa,_fwd_msg} edelleenlähetetty_viesti',
    },
    fields: {
      from: 'lähettäjä',
      to: 'vastaanottaja{,t}',
      copy: 'kopio',
      date: 'päivämäärä päiväys',
      sent: 'lähetetty',
      subject: 'aihe',
    },
    wrote: 'kirjoitti',
    clientNotes: 'lähetetty hanki_outlook',
    devices: 'iphonesta ipadista puhelimesta* laitteesta*',
    imageLabels: 'kuva',
    fileTraces: 'kuvaus_luotu_automaattisesti',
    screenshots: 'näyttökuva kuvakaappaus',
    greetings: 'hei moikka terve huomenta hyvää_{huomenta,päivää}',
    signOffs: '{,ystävällisin_,parhain_}terveisin terv yst_terv kunnioittavasti kiitos kiittäen',
    enclosures: 'liite liitteet',
    handsOver: 'liitteenä liitteessä ohessa oheistan liitän',
    answersInQuote: 'punaisella sinisellä vihreällä lihavoituna {vastaukset,vastaukseni,kommentit}_alla',
    slips: 'unohdin unohtui nyt_liitteen_{kanssa,kera}',
    legal: {
      thisMessage: '{tämä,tämän}_{viesti,viestin,sähköposti*}',
      anyFiles: '{sen,mahdolliset}_{liitteet,liitetiedostot} liitteineen',
      confidential: 'luottamuksel*',
      addressee: 'tarkoitettu_{vain,ainoastaan,vastaanottaja}',
      inError: 'erehdyksessä vahingossa',
      forbidden: 'kielletty*',
    },
  },
};
