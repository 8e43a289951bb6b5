import type { Language } from './language';

/** Bokmål, with the commonest forms of Nynorsk. */
export const no: Language = {
  code: 'no',
  name: 'Norwegian',
  things: {
    numbers: ['to begge', 'tre', 'fire', 'fem', 'seks', 'sju syv', 'åtte', 'ni', 'ti'],
    several: 'noen flere et_par',
    plurals: '>er >ene >r >ne >ar >ane',
    anyFile: 'fil{,en,a,er,ene} dokument{,et,er,ene} kopi{,er} versjon{,en,er}',
    officeFile: 'regneark{,et} rekneark{,et} presentasjon{,en,er} lysbilder',
    parts: 'lysbilder',
    merged: 'samlet slått_sammen i_{én,ett,samme}',
    contactCard: 'visittkort kontakt{,kort,info} nummer adresse',
    calendar: 'invitasjon{,en}',
    publicKey: '{offentlige,min}_nøkkel',
  },
  cues: {
    herewith:
      '{legger,legg}_{jeg,eg,vi,me,også,derfor,her}_ved {legger,eg_legg,me_legg}_ved {jeg,vi}_legger_ved vedlegger vedlagt_{følger,følgjer,finner,finn,sender,oversendes} sender_med slenger_ved tillater_meg_å_legge_ved',
    attached:
      'vedlagt~ vedlagte vedl lagt_ved {la,følger,følgjer,ligger,ligg}_ved {jeg_har,eg_har,vi_har}_lagt_ved vedlegges se_vedlagt{,e} {i,som,se,sjå,jf}_vedlegg{,et} i_vedleggene',
    attach:
      '{legg,legge,leggje,legges}_ved legg_{gjerne,den,det,dem}_ved vedlegge {du,man}_legger_ved legger_{du,man}_ved sende_med',
    attachment: 'vedlegg{,et,ene,a}',
    here: 'her her_{er,kommer,kjem,har_du,får_du} herved vær_så_god her_{er,kommer}_{den,det,de}',
    sending:
      '{jeg,eg,vi}_sender sender_{jeg,eg,vi,deg,dere,dykk,over,herved,her,et,en,ein,eit,min,den,det,noen,nokre} oversende{r,s} videresender vidaresender returnerer',
    file: 'fil{,en,a,er,ene} dokument{,et,er,ene,a} kopi{,en,er} regneark{,et} rekneark{,et} presentasjon{,en} skann papirene dokumentasjon pdfen excel{ark,fil}',
    picture:
      'bilde{,t,r,ne} bilet{e,et,a} foto skjermbilde{,t,r} skjermdump{,en} tegning{,en,er,ene} teikning{,a,ar} skisse{,n,r} kart{,et} opptak{,et} logoen',
    document:
      '{rapport,kontrakt,faktura,kvittering,søknad,oversikt,fullmakt,versjon,plan,regning,leiekontrakt,attest,billett,innkalling,invitasjon,protokoll,legeerklæring,tabell}{,en} {fakturaer,kvitteringer,billetter,notater} kvitteringene billettene notatene {referat,utkast,forslag,skjema,brev,notat,tilbud,tilbod,budsjett,regnskap,manus,vitnemål}{,et} program{,met} {avtale,liste,prisliste,saksliste,timeliste,oppgave,bekreftelse}{,n} {,saks,time}lista artikkel agenda{,en}',
    send: 'send sende oversende videresende laste_opp sender_du',
    sent: 'sendt sendte oversendt{,e} tilsendt{,e} videresendt{,e}',
    included: 'inkludert lagt_til',
    see: 'se sjå sjekk ta_en_titt finner finn fremgår framgår',
    review:
      'gjennomgang gjennomlesing signer{,e,ing} skriv{,e}_{under,ut} underskrift fyll{,e}_ut les{,e} godkjenn{,e,ing} kommentarer orientering',
    revised: '{oppdatert,revidert,signert,utfylt,korrigert}{,e} underskrevet rettet ny{,e,tt} endelig{,e}',
    agreed: 'som_{avtalt,lovet,lova,ønsket} etter_avtale',
    shows: 'viser inneholder',
    made: 'laget laga skrevet skannet utarbeidet',
    please: 'vennligst gjerne vær_så_snill på_forhånd_takk',
    request: '{kan,kunne,vil,har}_{du,dere} husk hugs ikke_glem ber_om',
    need: 'trenger treng trengs må mangler manglar krever venter behov',
    not: 'ikke ikkje ingen intet ingenting uten utan aldri {legger,legg}_{ikke,ikkje}_ved',
    thanks: 'takk takker',
    will: 'vil skal kommer_til_å ettersende{r,s}',
    later: 'i_morgen imorgen i_morgon senere seinare snart i_kveld neste så_snart så_fort separat ennå',
    earlier: 'i_går igår allerede allereie tidligere tidlegare forrige førre i_morges',
    day: '{man,mån,tirs,tys,ons,tors,fre,lør,laur,søn}dag helg{en,a}',
    now: 'nå no igjen denne_{gangen,gongen}',
    if: 'hvis dersom viss når',
    forgot: 'glemte glemt gløymde beklager unnskyld orsak',
    received: 'fikk fekk fått mottatt motteke kom_{frem,fram} åpne{,t,s} opne lest leste sett',
    problem: 'ødelagt skadet tom{,t} feil dessverre diverre for_stor{,e,t}',
    praise: 'bra fin{,t,e} flott{,e} supert perfekt',
    below: 'nedenfor nedanfor ovenfor følgende',
    elsewhere:
      'lenke{,n} lenka link{,en} mappe{,n} mappa nettsid{en,a,ene} hjemmesiden serveren posten altinn digipost lastet_opp lagt_ut',
    detail: 'adresse{,n} nummer{,et} kontonummer spørsmål idé kode{,n} passord{,et} klem',
    general: 'alltid pleier ofte automatisk',
    ask: 'hva kva hvordan korleis hvorfor kvifor hvor hvem hvilke{,n,t}',
    message: 'e_post{,en} epost{,en} mail{,en} melding{,en,a}',
    thisMail: 'denne_{e_posten,eposten,mailen,meldingen}',
    I: 'jeg eg vi me jeg_har eg_har vi_har',
    me: 'meg oss',
    my: 'min mi mitt mine vår{,t,e}',
    you: 'du deg dere dykk',
    your: 'din di ditt dine deres dykkar {fra,frå}_{deg,dere}',
    they: 'han hun ho hans hennes dei',
    this: 'denne dette disse desse',
    it: 'det dem',
    the: 'den de',
    a: 'en ei et ein eit noen nokre par begge alle',
    be: 'er ligger ligg',
    was: 'var vært hadde ble vart',
    have: 'har',
    to: 'til',
    in: 'i på ved hos hjå ligger_ved_{siden,vannet,sjøen,veien,inngangen,døra}',
    for: 'for',
    with: 'med',
    of: 'av fra frå om etter over',
    and: 'og samt også òg',
    but: 'men så',
    abbreviation: 'ca nr tlf kl vedr ang inkl ekskl evt jf mht iht',
    plain: `at å som eller ja nei bare berre litt mye mykje mer mange veldig kanskje nok jo da der ut opp ned inn hjem hjemme heime innen før under mellom mot
      noe noko alt annet andre samme hele hver seg sin man kan kunne skulle ville får få være vere ha blir bli gjør gjøre går gå kommer kjem komme kom
      ta tar gi vet veit tror synes håper si hør høre høres snakkes ses ring ringe ringer snakke møtes passer starter gleder ser
      dag dagen dager uke uken uka veke måned år tid klokka klokken minutter morgen kveld ettermiddag formiddag lunsj gang
      hei kjære god gratulerer hilsen helsing vennlig mvh velkommen
      møte møtet jobb jobben kontoret skolen barna svar beskjed angående gjelder plass
      siden fortsatt selvfølgelig tilbake sammen selv syk klar enn fordi`,
  },
  phrases: {
    prefixes: { reply: 'sv', forward: 'vs videresend' },
    banners: {
      reply: '{opprinnelig,opphavleg,original}_melding originalmelding',
      forward: '{videresendt,vidaresend}_{melding,e_post}',
    },
    fields: { from: 'fra frå', to: 'til', copy: 'kopi svar_til', date: 'dato', sent: 'sendt', subject: 'emne' },
    wrote: 'skrev skreiv',
    onDate: 'den',
    clientNotes: 'sendt_{fra,frå} {få,last_ned}_outlook_for',
    devices: 'mobil{,en,telefon} telefon{,en}',
    imageLabels: 'bilde',
    fileTraces: 'automatisk_generert_beskrivelse',
    screenshots: 'skjermbilde',
    greetings: 'hei heisann kjære god_morgen',
    signOffs:
      '{,med_}{vennlig_hilsen,venleg_helsing} {,beste_}{hilsen,helsing} mvh {,tusen_,på_forhånd_}takk ha_en_fin_dag klem',
    enclosures: 'vedlegg',
    handsOver: 'vedlagt{,e} {legger,eg_legg,lagt}_ved {se,sjå,i}_vedlegg{,et} her_{kommer,kjem}',
    answersInQuote: '{i,med}_{rødt,blått,grønt,raudt} {rød,blå}_{tekst,skrift} {svar,kommentarer}_nedenfor',
    pointsBelow: 'se_nedenfor',
    slips: 'glemte glemt gløymde {nå,denne_gangen}_med',
    legal: {
      thisMessage: 'denne_{e_posten,eposten,e_post,meldingen}',
      anyFiles: '{eventuelle,dens}_vedlegg',
      confidential: 'konfidensiell* taushetsbelagt* fortrolig*',
      addressee: '{rett,rette,tiltenkt,tiltenkte}_mottaker adressat*',
      inError: 'ved_en_feil{,takelse} feilsendt',
      forbidden: 'forbudt uautorisert ulovlig',
    },
  },
};
