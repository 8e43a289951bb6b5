import type { Language } from './language';

// A suffix makes a verb negative, future or a request, so such forms stand under `not`, `will` and `request`.
export const tr: Language = {
  code: 'tr',
  name: 'Turkish',
  things: {
    numbers: ['iki', 'üç', 'dört', 'beş', 'altı', 'yedi', 'sekiz', 'dokuz'],
    several: 'birkaç',
    plurals: '>lar >ler >ları >leri yı>ları yi>leri ı>ları i>leri u>ları',
    anyFile: 'dosya{,yı,sı,lar,ları} belge{,yi,ler,leri} evrak{,ı,lar,ları} doküman{,ı} kopyası',
    officeFile: 'sunum{,u} slaytlar{,ı} excel',
    parts: 'slayt{,lar,ları} tablo{,lar,ları}',
    merged: 'tek birleştirdim birleştirilmiş bir_arada',
    contactCard: 'kartvizit{,i,im,imi} numarası{,nı} iletişim_bilgileri{,ni}',
    publicKey: '{açık,genel}_anahtar{,ım,ımı}',
  },
  cues: {
    herewith: `ekliyor{um,uz} iliştiriyorum ekte_{gönderiyorum,iletiyorum,sunulmuştur,bilgilerinize,bilginize}
      {ekte,ekinde}_gönderilmiştir`,
    attached: `ekte{,dir,ki,kiler,kini} ekli{,dir} ekinde{,dir,ki} eklerde ilişikte{,dir,ki} ekled{im,ik} eklenmiştir
      ek_olarak_{gönderiyorum,iletiyorum} bkz_ek ekten`,
    attach: 'ekle{,yin,yiniz,meyi,mek,men,menizi,yebilir}',
    attachment: 'ek{,i,e,ler,leri,iyle}',
    here: 'işte burada buyur{,un}',
    sending: '{gönderiyor,iletiyor}{um,uz} yolluyorum paylaşıyorum atıyorum sunarım',
    file: `dosya{,yı,sı,sını,lar,ları,da} belge{,yi,si,sini,ler,leri} evrak{,ı,ları} doküman{,ı} kopyası{,nı}
      sunum{,u} özgeçmiş{im,imi} fotokopisi{,ni}`,
    picture:
      'fotoğraf{,ı,ını,lar,ları} foto{,ları} res{im,mi,mini,imleri} görsel{,i,leri} görüntüsü{,nü} çizim{,i,leri}',
    document: `fatura{,yı,sı,sını,ları} {rapor,dekont}{,u,unu} {sözleşme,liste}{,yi,si,sini} teklif{,i,imiz,imizi}
      form{u,unu} tasla{k,ğı} dilekçe{,mi} tablo{,yu,su} not{ları,larını} bilet{,i,leri} ödev{im,imi} tutanağı programı
      planı hali{,ni} sonuçları makbuzu`,
    send: 'gönder{,in,ir,ebilir,meyi,menizi,men} ilet{,in,ir,ebilir,menizi} yolla{,r} atar paylaşır',
    sent: 'gönder{dim,dik,di,miştim,ildi,diğim} ilet{tim,miştim} yolladım attım paylaştım',
    see: 'bak{,ar,abilir} bkz bulabilirsin{,iz} görebilirsin{,iz} göz_at',
    review: 'incele{,yin,yip,r,menizi} imzala{,yıp} doldur{up,un} kontrol onayınıza bilginize',
    revised: 'imzalı güncel yeni son revize düzeltilmiş',
    agreed: 'istediğin{,iz} konuştuğumuz söz_verdiğim talep_ettiğiniz',
    shows: 'içeren içeriyor',
    made: 'hazırladı{m,ğım} taradım',
    please: 'lütfen rica',
    request: 'misin{,iz} mısın{,ız} musun{,uz} unutma{,yın} gönder{eyim,seniz} ekte_{gönder,ilet}ebilir',
    need: 'lazım gerek{,iyor,li} bekliyor{um,uz} eksik ihtiyacım',
    not: `değil yok hiç ekle{medim,miyorum,yemedim,memişsin,memişsiniz,nmemiş,meyin} gönder{medim,emiyorum,meyin}
      gelme{di,miş} ulaşmadı aç{ılmıyor,ılmadı,amadım,amıyorum,mayın} {göre,bula}m{edim,adım} göremiyorum görünmüyor bulunmuyor`,
    thanks: 'teşekkür{,ler} sağ{ol,_ol}',
    will: '{gönder,ilet,ekley}eceğim gönderec{eğiz,ek} gönderirim iletirim yollarım atarım paylaşacağım olacak',
    later: 'yarın sonra akşam{,a} haftaya birazdan ayrı henüz kısa_sürede',
    earlier: 'dün önce{,ki} geçen zaten',
    day: 'pazartesi salı çarşamba perşembe cuma cumartesi pazar sabah',
    now: 'şimdi tekrar bu_{sefer,kez}',
    if: 'eğer olursa varsa olunca',
    forgot: 'unut{tum,muşum} pardon kusura özür',
    received: 'aldı{m,k} ulaştı geldi inceledim okudum baktım gördüm',
    problem: 'bozuk boş hata{,lı} yanlış maalesef virüs',
    praise: 'güzel harika iyi olmuş',
    below: 'aşağıda{,ki} yukarıda',
    elsewhere: 'link{i,te,ten} bağlantı{,dan} klasör{e,de} sistem{e,de} sitede yükledim kargo{yla,ya} elden',
    detail: 'adres{,i,im} numara{m,sı} telefon şifre soru',
    general: 'her genelde otomatik',
    ask: 'ne neden nasıl nerede hangi',
    message: 'mail{i,de,e} e_posta{,da,yı} mesaj',
    I: 'ben biz',
    me: 'bana bize beni',
    my: 'benim bizim',
    you: 'sen siz sana size seni',
    your: 'senin sizin {gönder,ilet}{diğin,diğiniz} ilettiğiniz attığın ekte_{gönderdiğiniz,ilettiğiniz}',
    they: 'onlar ona onun',
    this: 'bu şu',
    it: 'bunu onu',
    a: 'bir birkaç iki tüm',
    be: 'var yer_al{ıyor,maktadır} mevcut',
    for: 'için',
    with: 'ile birlikte',
    of: 'ilgili hakkında ait',
    and: 've de da ayrıca',
    but: 'ama ancak fakat',
    abbreviation: 'sn doç vb',
    plain: `mi mı mu ki veya çok daha en az biraz gibi kadar göre diye çünkü sadece bile hem şey herkes{,e} kendine
      evet hayır tamam olur olarak olsun oldu olduğunu olan uygun belki artık hemen hâlâ
      merhaba{,lar} selam{,lar} sayın bey hanım hocam günaydın sevgiler saygılar{,ımla} günler çalışmalar kolay gelsin dilerim
      ederim ediyorum görüş{ürüz,mek,elim} üzere nasılsın umarım bence istiyorum istersen
      bugün gün{,ü} hafta sonu ay yıl saat{,te} dakika zaman öğle{,den} gece geç erken
      toplantı{,ya,yı} iş ofis{e,te} ev{e,de} yemek yemeğe okul ders bilgi haber konu{,da} sorun durum ödeme randevu
      ara{r,rım,yacağım} gel{iyorum,irim,eceğim,ecek} ver{in,irim} yap{alım,arız} konuş{alım,uruz} orada
      etmek iptal mutlu kutlu yine bunun gelen dan den {gruba,listeye,takvime}_ekledim {gruba,listeye,listesine,takvime,cc_ye}_ekliyorum`,
  },
  phrases: {
    prefixes: { reply: 'ynt yan', forward: 'ilt' },
    banners: {
      reply: '{özgün,orijinal}_{ileti,mesaj}',
      forward: '{iletilen,iletilmiş,yönlendirilen,yönlendirilmiş}_{ileti,mesaj} ileti_başlangıcı',
    },
    fields: {
      from: 'kimden gönderen',
      to: 'kime alıcı',
      copy: 'bilgi gizli yanıt_adresi',
      date: 'tarih',
      sent: 'gönderildi gönderilen gönderme_tarihi',
      subject: 'konu',
    },
    wrote: '{,şunu_,şunları_}yazdı',
    clientNotes: '{iphone,ipad}_{umdan,imden} {cihazımdan,telefonumdan}_gönderildi',
    devices: 'cihazımdan telefonumdan',
    imageLabels: 'resim',
    fileTraces: 'otomatik_olarak_oluşturuldu',
    screenshots: 'ekran_{görüntüsü,resmi,alıntısı}',
    greetings: 'merhaba{,lar} selam sayın sevgili günaydın',
    signOffs:
      'saygılar{,ımla,ımızla} sevgiler selamlar teşekkürler teşekkür_ederim iyi_{çalışmalar,günler}{,_dilerim} kolay_gelsin',
    enclosures: 'ek{,ler}',
    handsOver: 'ekliyorum ekledim ektedir ekte_{gönder*,ilet*,sunul*,bulabilir*} ilişikte gönderiyorum',
    attached: 'ekte ekteki ekli',
    answersInQuote: '{kırmızı,mavi}_{ile,renkle} kırmızıyla {cevaplarım,yanıtlarım,yorumlarım}_aşağıda',
    slips: 'unutmuşum unuttum !söylemeyi_{unuttum,unutmuşum} bu_{sefer,kez}_ek{li,te,iyle}',
    legalTitles: 'yasal_uyarı gizlilik_{notu,uyarısı}',
    legal: {
      thisMessage: 'bu_{e_posta*,elektronik_posta*,mesaj*,ileti}',
      anyFiles: 've_ekleri* ekindeki_dosyalar',
      confidential: 'gizli*',
      addressee: 'muhatab* alıcısı* kişiye_özel*',
      inError: 'yanlışlıkla',
      forbidden: 'yasaktır kopyalanamaz',
      liability: 'virüs* sorumlu*',
    },
  },
};
